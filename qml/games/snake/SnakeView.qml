pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Games

GameView {
    id: root

    readonly property SnakeGame game: round.game as SnakeGame
    readonly property bool rotated: Theme.landscape
    readonly property bool padOnLeft: Settings.leftHanded
    readonly property real padRoom: Settings.directionPad ? pad.width + Theme.gap : 0
    // What the status takes from the board: a strip under the HUD, or in landscape a column.
    readonly property real statusRoom: (rotated ? 136 : game.goal === 0 ? 56 : game.lcd ? 74 : 62) * Theme.dp
    // A swipe made in the countdown counts, like a key, if its finger is still down at the end.
    property int heldSwipe: -1

    hudInk: game.lcd ? Lcd.lit : Theme.text
    hudFill: game.lcd ? Qt.darker(Lcd.ground, 1.15) : Theme.raised
    lightGround: game.lcd
    thumbsInCorners: Settings.directionPad
    drawsOwnScore: game.lcd
    scoreRoom: 76 * Theme.dp
    continuous: !game.lcd
    music: `snake/world-${game.world}`
    danger: game.danger
    demo: SnakeDemo {
        game: root.game
        hint: root.touching ? qsTr("Swipe anywhere to turn. Eat apples, and do not bite yourself.")
                            : qsTr("Turn with the arrows or WASD, or drag. Eat apples, and do not bite yourself.")
    }
    pages: TwistsPage {
        game: root.game
        menu: root.round.menu
    }

    onLiveChanged: {
        if (live && heldSwipe >= 0)
            controls.tap(heldSwipe);
        heldSwipe = -1;
    }

    Binding {
        target: root
        property: "starsAt"
        value: Qt.point(Platform.leftInset + Theme.gap, Platform.topInset + Theme.gap + Theme.target)
        when: root.rotated
    }

    Binding {
        target: root.controls
        property: "rotated"
        value: root.rotated
    }

    Binding {
        target: root.game
        property: "rotated"
        value: root.rotated
    }

    Binding {
        target: root.game
        property: "calm"
        value: Theme.calm
    }

    FrameAnimation {
        running: root.game.lingering

        onTriggered: root.game.linger(frameTime)
    }

    Rectangle {
        anchors.fill: parent
        visible: root.game.lcd
        color: Lcd.ground
    }

    Backdrop {
        visible: !root.game.lcd
        name: `snake/world-${root.game.world}`
    }

    // Quietens the scenery behind the figures.
    Rectangle {
        width: root.rotated ? root.statusRoom + Theme.gap + Platform.leftInset : root.width
        height: root.rotated ? root.height : root.hudBottom + root.statusRoom - Theme.gap / 2
        visible: !root.game.lcd
        color: Qt.alpha(Theme.ink, 0.62)
    }

    // The shadow that the case casts on the display.
    Repeater {
        model: root.game.lcd ? 4 : 0

        Rectangle {
            id: shade

            required property int index
            readonly property bool upright: index % 2 === 0
            readonly property real depth: (index < 2 ? 26 : 12) * Theme.dp

            x: index === 3 ? root.width - width : 0
            y: index === 2 ? root.height - height : 0
            width: upright ? root.width : depth
            height: upright ? depth : root.height
            rotation: index < 2 ? 0 : 180
            gradient: Gradient {
                orientation: shade.upright ? Gradient.Vertical : Gradient.Horizontal

                GradientStop {
                    position: 0
                    color: "#55202812"
                }

                GradientStop {
                    position: 1
                    color: "#00202812"
                }
            }
        }
    }

    SwipeArea {
        anchors.fill: parent
        visible: root.controls.enabled

        onSwiped: direction => {
            root.controls.tap(direction);
            root.heldSwipe = root.live ? -1 : direction;
        }
        onReleased: root.heldSwipe = -1
    }

    SafeFrame {
        Readout {
            id: readout

            visible: root.game.lcd
            stacked: root.rotated
            brief: root.game.goal > 0 || root.game.streaks
            score: root.round.score
            best: Math.max(root.round.scores.best, root.round.score)
            bonus: root.game.bonusWorth
        }

        // All that is said stands here, so that nothing ever covers the board.
        Item {
            id: strip

            // What is said goes below the status, which always shows.
            readonly property real lineY: status.y + Math.max(status.height, status.size) + (root.rotated ? Theme.gap : 2 * Theme.dp)

            // In landscape it is below the score and a stage's stars.
            y: !root.rotated ? Theme.target
                : Math.max(Theme.target, root.game.lcd ? readout.height : 0) + (root.game.goal > 0 ? Theme.target : 0)
            width: root.rotated ? root.statusRoom - Theme.gap : parent.width
            visible: root.round.state !== Round.Begin

            Status {
                id: status

                x: root.rotated ? Theme.gap / 2 : (parent.width - width) / 2
                y: root.rotated ? Theme.gap / 2 : 0
                stacked: root.rotated
                game: root.game
                ink: root.hudInk
            }

            Label {
                y: strip.lineY + 4 * Theme.dp
                width: parent.width
                visible: text !== "" && !cues.banner.visible
                horizontalAlignment: Text.AlignHCenter
                wrapMode: root.rotated ? Text.Wrap : Text.NoWrap
                fontSizeMode: root.rotated ? Text.FixedSize : Text.HorizontalFit
                text: !root.game.waiting || !root.controls.enabled ? root.game.cause || root.game.advice
                    : root.game.cause ? qsTr("%1. Turn a safe way").arg(root.game.cause)
                    : root.game.started ? qsTr("Turn a safe way to go on")
                    : root.touching ? qsTr("Swipe any way to start") : qsTr("Press an arrow to start")
                color: root.game.lcd ? Lcd.lit : Theme.gold
                font.pixelSize: 15 * Theme.dp
            }
        }

        Item {
            id: room

            // A narrow window in landscape has more to spare above the board than beside it.
            readonly property bool belowPause: (parent.width - anchors.leftMargin - Theme.target) / (field.rows + 1) < (parent.height - Theme.target) / (field.columns + 1)

            anchors.fill: parent
            anchors.topMargin: !root.rotated ? Theme.target + root.statusRoom : belowPause ? Theme.target : 0
            anchors.bottomMargin: root.rotated ? 0 : root.padRoom
            anchors.leftMargin: root.rotated ? Math.max(root.game.lcd ? readout.width + Theme.gap : 0, root.statusRoom + Theme.gap, root.padOnLeft ? root.padRoom : 0) : 0
            anchors.rightMargin: root.rotated ? Math.max(belowPause ? 0 : Theme.target + Theme.gap, root.padOnLeft ? 0 : root.padRoom) : 0

            Field {
                id: field

                x: Math.round((room.width - width) / 2 + (Theme.calm ? 0 : 5 * Theme.dp * cues.shake * Math.sin(30 * cues.shake)))
                y: Math.round((room.height - height) / 2)
                game: root.game
                room: Qt.size(parent.width, parent.height)

                Ripple {
                    id: splash

                    pitch: field.pitch
                    lcd: root.game.lcd
                }

                // Closes in on new fruit, so that the eye finds it without a search.
                Ripple {
                    id: pointer

                    pitch: field.pitch
                    lcd: root.game.lcd
                    inwards: true
                }

                // Rings what has stopped the snake.
                Rectangle {
                    x: field.middleOf(root.game.causePlace).x - width / 2
                    y: field.middleOf(root.game.causePlace).y - height / 2
                    width: field.pitch * (1.7 + (Theme.calm ? 0 : 2 * cues.shake * cues.shake))
                    height: width
                    visible: root.game.cause !== ""
                    radius: width / 2
                    color: "#30ff2d40"
                    border.color: "#ff2d40"
                    border.width: 2 * field.line
                }
            }
        }

        DirectionPad {
            id: pad

            x: root.padOnLeft ? 0 : parent.width - width
            anchors.bottom: parent.bottom
            visible: Settings.directionPad
            enabled: root.controls.enabled
            ink: root.hudInk
            fill: root.game.lcd ? Lcd.unlit : Theme.raised

            onPressed: direction => root.controls.tap(direction)
        }
    }

    Captions {
        id: points

        // In colour it is white over a shadow, to be read on any floor and over a snake.
        function show(text: string, at: point): void {
            const above = at.y - field.pitch / 2;
            pop(text, Qt.point(at.x + 2 * Theme.dp, above + 2 * Theme.dp), Theme.ink, 26);
            if (!root.game.lcd)
                pop(text, Qt.point(at.x, above), "white", 26);
        }
    }

    Cues {
        id: cues

        player: root.game.cues
        // It is made for the middle of a screen, and shrinks to fit the strip.
        banner.parent: strip
        banner.y: strip.lineY + (root.game.lcd ? 0.75 * Theme.gap : 0)
        banner.width: strip.width / banner.scale
        banner.scale: 0.76
        banner.transformOrigin: Item.TopLeft
        banner.wrapMode: root.rotated ? Text.Wrap : Text.NoWrap
        banner.font.pixelSize: 22 * Theme.dp
        banner.plate: root.game.lcd ? Theme.ink : "transparent"
        banner.color: Theme.gold

        onStaged: (effect, place, amount) => {
            const middle = field.middleOf(place);
            if (effect === SnakeGame.Point || effect === SnakeGame.Splash)
                (effect === SnakeGame.Point ? pointer : splash).play(middle);
            else if (amount > 0)
                points.show((effect === SnakeGame.Gain ? "+" : "-") + amount, field.mapToItem(root, middle));
        }
    }

    // A bump matters more than what the banner was saying.
    Binding {
        target: cues.banner
        property: "visible"
        value: false
        when: root.game.cause !== ""
    }
}
