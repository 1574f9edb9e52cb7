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
    readonly property point wizardAt: Qt.point(width / 2, 0.5 * height + 0.04 * Math.max(width, height))
    // Nothing in play goes above this.
    readonly property real ceiling: hudBottom + (Theme.landscape ? 0 : 34 * Theme.dp)
    // Where ghosts have been hit in this frame, until the cue says by what.
    property var struck: []

    music: `spells/world-${scene}`
    danger: game.danger
    demo: SpellsDemo {
        game: root.game
        colors: paper.colors
        hint: qsTr("Draw the symbol over a ghost, anywhere on the screen, before it reaches you.")
    }
    pages: SpellbookPage {
        spellbook: root.game.spellbook
        colors: paper.colors
    }

    onSceneChanged: {
        if (live)
            cues.banner.explain(game.sceneName, game.tip);
    }

    Backdrop {
        name: `spells/scene-${root.scene}`
        names: root.scenes.map(scene => `spells/scene-${scene}`)
    }

    Wizard {
        id: mage

        x: root.wizardAt.x
        y: root.wizardAt.y
        beaten: root.game.hearts === 0
        colors: paper.colors
    }

    Offer {
        name: "cloud"
        ceiling: root.ceiling
        symbol: SymbolPen.Z
        colors: paper.colors
        remaining: root.game.lightning
    }

    Offer {
        name: "heart"
        ceiling: root.ceiling
        symbol: SymbolPen.Circle
        colors: paper.colors
        remaining: root.game.heart
    }

    Item {
        anchors.fill: parent

        Repeater {
            model: root.game.ghosts

            Ghost {
                colors: paper.colors
                scene: root.scene
                scenes: root.scenes
                wizard: root.wizardAt
                ceiling: root.ceiling

                onStruck: {
                    if (root.live)
                        root.struck.push(Qt.point(x, y));
                }
            }
        }
    }

    Lesson {
        objectName: "lesson"
        x: (Theme.landscape ? (atLeft ? 0.22 : 0.78) : 0.5) * root.width - width / 2
        y: root.height - height - Platform.bottomInset - 28 * Theme.dp
        visible: root.live && root.game.lesson !== SymbolPen.None
        game: root.game
        symbol: root.game.lesson
        colors: paper.colors
        atLeft: Settings.leftHanded
    }

    SymbolArea {
        id: paper

        anchors.fill: parent
        visible: root.live

        onDrawn: symbol => root.controls.draw(symbol)
    }

    Cues {
        id: cues

        function locate(place: point): point {
            return Qt.point(root.wizardAt.x, root.wizardAt.y + 110 * Theme.dp);
        }

        player: root.game.cues

        onStaged: (effect, place, ghostsHit, symbol) => {
            if (effect === SpellsGame.Reel) {
                mage.reel();
                return;
            }
            mage.cast(paper.colors[symbol]);
            for (const ghost of root.struck.splice(0))
                paper.ink.zap(effect === SpellsGame.Thunder ? Qt.point(ghost.x, 0) : mage.wand, ghost, paper.colors[symbol]);
        }
    }

    SafeFrame {
        visible: root.round.state !== Round.Begin

        // In landscape it joins the top row, which no ghost crosses.
        Row {
            id: hearts

            readonly property var colors: ["#ff6b8b", "#6b6490"]

            x: Theme.landscape ? parent.width / 2 - 64 * Theme.dp : Theme.gap
            y: Theme.landscape ? Theme.gap / 2 : Theme.target
            spacing: 2 * Theme.dp

            Accessible.role: Accessible.StaticText
            Accessible.name: `${qsTr("Lives")} ${root.game.hearts}`

            Repeater {
                model: 5

                Icon {
                    required property int index

                    icon: "heart"
                    scale: index < root.game.hearts ? 1 : 0.55
                    color: hearts.colors[index < root.game.hearts ? 0 : 1]

                    Stock {
                        colors: hearts.colors
                    }
                }
            }

            Label {
                leftPadding: Theme.gap
                visible: root.game.combo > 0
                text: `×${root.game.combo + 1}`
                color: Theme.gold
                font.pixelSize: 20 * Theme.dp
            }
        }

        Gauge {
            x: hearts.x + 2 * Theme.dp
            y: hearts.y + 32 * Theme.dp
            width: 124 * Theme.dp
            value: root.game.way
            text: qsTr("Progress")
        }
    }

    Connections {
        function onStarted(): void {
            if (root.round.journey.stage === 0)
                cues.banner.show(root.game.sceneName);
        }

        target: root.round
    }

    Connections {
        function onBotDrew(trail: var, symbol: int): void {
            paper.replay(trail.map(point => Qt.point(point.x + 0.5 * root.width, point.y + 0.78 * root.height)), symbol);
        }

        target: root.game
    }
}
