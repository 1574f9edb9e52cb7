pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property SpellsGame game: round.game as SpellsGame
    readonly property int scene: game.scene
    readonly property var scenes: [1, 2, 3, 4, 5]
    readonly property string tip: live ? game.tip : ""
    // Nothing in play goes above this, or below that.
    readonly property real ceiling: hudBottom + (Theme.landscape ? 0 : 34 * Theme.dp)
    readonly property real floor: height - Platform.bottomInset - Theme.gap
    // A small window shows everything smaller, so that a crowd still fits.
    readonly property real zoom: Math.min(1, Math.sqrt(width * (floor - ceiling) / 205000) / Theme.dp)
    readonly property real unit: zoom * Theme.dp
    // Seconds of play.
    property real clock

    function onScreen(place: point): point {
        return Qt.point(place.x * unit, place.y * unit);
    }

    music: `spells/world-${scene}`
    danger: game.danger
    demo: SpellsDemo {
        game: root.game
        lettering: letters
        hint: qsTr("Each ghost carries a symbol. Draw it anywhere on the screen, before the ghost reaches you.")
    }
    pages: SpellbookPage {
        spellbook: root.game.spellbook
        colors: pad.colors
    }

    Lettering {
        id: letters

        inks: pad.colors
        figures: root.game.spellbook.symbols.pictures
    }

    Binding {
        target: root.game.ghosts
        property: "field"
        value: Qt.rect((Platform.leftInset + Theme.gap / 2) / root.unit, root.ceiling / root.unit,
                       (root.width - Platform.leftInset - Platform.rightInset - Theme.gap) / root.unit, (root.floor - root.ceiling) / root.unit)
        when: root.unit > 0
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: root.game.ghosts
        property: "mirrored"
        value: Settings.leftHanded
    }

    Binding {
        target: root.game
        property: "byMouse"
        value: !root.touching
    }

    FrameAnimation {
        running: root.live

        onTriggered: root.clock += Math.min(frameTime, 0.1)
    }

    Backdrop {
        name: `spells/scene-${root.scene}`
        names: root.scenes.map(scene => `spells/scene-${scene}`)
    }

    Repeater {
        model: root.game.ghosts.wardrobe

        Stock {
            required property var modelData

            width: Math.round(modelData.size * Theme.dp)
            names: modelData.names
        }
    }

    // The night deepens for a boss.
    Rectangle {
        anchors.fill: parent
        visible: opacity > 0
        color: "#12001c"
        opacity: root.game.bossName !== "" && root.game.gauge > 0 ? (root.scene === 5 ? 0.8 : 0.45) : 0

        Behavior on opacity {
            NumberAnimation {
                duration: 900
            }
        }
    }

    Offer {
        name: "cloud"
        ceiling: root.ceiling
        symbol: SymbolPen.Z
        lettering: letters
        remaining: root.game.lightning
    }

    Offer {
        name: "heart"
        ceiling: root.ceiling
        symbol: SymbolPen.Circle
        lettering: letters
        remaining: root.game.heart
    }

    Item {
        id: cast

        x: Theme.calm ? 0 : 6 * Theme.dp * cues.shake * Math.sin(40 * cues.shake)
        transformOrigin: Item.TopLeft
        scale: root.zoom

        Wizard {
            id: mage

            x: root.game.ghosts.wizard.x * Theme.dp
            y: root.game.ghosts.wizard.y * Theme.dp
            beaten: root.game.hearts === 0
            cheering: root.game.won
            clock: root.clock
            recoil: root.game.recoil
            colors: letters.colors
        }

        Item {
            Repeater {
                model: root.game.ghosts

                Ghost {
                    wizard: root.game.ghosts.wizard
                    scene: root.scene
                    clock: root.clock
                }
            }
        }
    }

    Lesson {
        id: lesson

        objectName: "lesson"
        x: (other.visible ? 0.25 : Theme.landscape ? (Settings.leftHanded ? 0.2 : 0.8) : 0.5) * root.width - width / 2
        y: coach.y - height - 40 * Theme.dp
        visible: root.live && symbol !== SymbolPen.None
        symbols: root.game.spellbook.symbols
        symbol: root.game.lesson
        lettering: letters
    }

    Lesson {
        id: other

        x: 0.75 * root.width - width / 2
        y: lesson.y
        visible: root.live && symbol !== SymbolPen.None
        symbols: lesson.symbols
        symbol: root.game.otherLesson
        lettering: letters
    }

    Label {
        id: coach

        objectName: "tip"
        x: 2 * Theme.gap
        y: root.floor - height
        width: root.width - 2 * x
        height: (Theme.landscape ? 24 : 44) * Theme.dp
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        text: root.tip
        style: Text.Outline
        styleColor: Theme.ink
    }

    SpellPad {
        id: pad

        anchors.fill: parent
        visible: root.live
        wanted: root.game.wanted
        pen.symbols: root.game.spellbook.symbols
        muted: root.game.recoil > 0

        onCast: stroke => root.controls.draw(stroke)
    }

    // Over the ink.
    Item {
        x: cast.x
        transformOrigin: Item.TopLeft
        scale: root.zoom

        Repeater {
            model: root.game.ghosts

            GhostSign {
                lettering: letters
            }
        }
    }

    Cues {
        id: cues

        function locate(place: point): point {
            const at = root.onScreen(root.game.ghosts.locate(place));
            return Qt.point(at.x, at.y + (place.x < 0 ? -20 : 30) * root.unit);
        }

        player: root.game.cues
        banner.plate: Qt.alpha(Theme.ink, 0.8)

        onStaged: (effect, place, amount, symbol) => {
            const at = root.onScreen(root.game.ghosts.locate(place));
            if (effect === SpellsGame.Zap)
                mage.facesLeft = at.x < mage.x * root.zoom;
            if (effect === SpellsGame.Reel)
                mage.reel();
            else if (effect === SpellsGame.Herald)
                banner.show(root.game.bossName);
            else if (effect === SpellsGame.Cast)
                mage.cast(letters.colors[symbol]);
            else
                pad.ink.zap(symbol === SymbolPen.Z ? Qt.point(at.x, 0) : Qt.point(mage.wand.x * root.zoom, mage.wand.y * root.zoom),
                            at, letters.colors[symbol]);
        }
    }

    SafeFrame {
        visible: root.round.state !== Round.Begin

        // In landscape it joins the top row, which no ghost crosses.
        Status {
            x: Theme.landscape ? Math.min((parent.width - width) / 2, root.starsAt.x - parent.x - width - Theme.gap) : Theme.gap
            y: Theme.landscape ? Theme.gap / 2 : Theme.target
            game: root.game
        }
    }

    Connections {
        function onBotDrew(trail: var, symbol: int): void {
            if (trail.length > 0)
                pad.replay(trail.map(point => Qt.point(point.x + 0.5 * root.width, point.y + 0.78 * root.height)), symbol);
        }

        target: root.game
    }
}
