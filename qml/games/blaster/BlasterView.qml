import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property BlasterGame game: round.game as BlasterGame
    // The status has room in the score's row.
    readonly property bool wide: width > 520 * Theme.dp

    thumbsInCorners: true
    music: `blaster/world-${Math.max(1, round.journey.world)}`
    danger: game.bossPresent ? 1 : 0.4 * game.gauge + (game.lives === 1 ? 0.6 : 0)
    menuMusic: "shell/music"
    demo: BlasterDemo {
        hint: root.touching ? qsTr("One thumb moves, the other aims. The gun fires by itself.")
                            : qsTr("WASD moves and the mouse aims. The gun fires by itself; Space is the bomb.")
    }
    pages: [
        ShopPage {
            shop: root.game.shop

            // The round laid out behind the begin panel takes in what was bought.
            onDismissed: root.round.chooseMode()
        },
        HelpPage {
            gallery: root.game.gallery
        }
    ]

    Binding {
        target: root.game
        property: "calm"
        value: Theme.calm
    }

    Rectangle {
        anchors.fill: parent
        color: "#05030c"
    }

    FieldView {
        id: field

        anchors.fill: parent
        anchors.topMargin: root.hudBottom + (root.wide ? 0 : 34 * Theme.dp)
        clip: true
        controls: root.controls
        field: root.game.field
        source: root.game.world
        sheet: ":/art/blaster/sprites.svg"
        // The ship is drawn 19 units long.
        leastZoom: Math.min(root.width, root.height) < 600 ? 1.05 * Theme.dp : 0
        subject: root.game.player
        shake: cues.shake
    }

    Cues {
        id: cues

        function locate(place: point): point {
            return field.seen(place);
        }

        player: root.game.cues
    }

    MouseControl {
        anchors.fill: parent
        controls: root.controls
        use: root.game.autoAim ? MouseControl.Clicks : MouseControl.Aims
        origin: field.seen(root.game.player)
    }

    SafeFrame {
        visible: root.round.state !== Round.Begin

        Status {
            x: root.wide ? root.starsAt.x - parent.x - width - 2 * Theme.gap : Theme.gap
            y: root.wide ? Theme.gap : Theme.target
            game: root.game
        }

        Stick {
            id: mover

            x: Settings.leftHanded ? parent.width - width : 0
            width: root.game.autoAim ? parent.width : parent.width / 2
            height: parent.height
            visible: root.touching && (root.controls.enabled || active || aimer.active)
            home: corner(Settings.leftHanded)
            mouseEnabled: false
            color: "#6ff7ff"
            Accessible.name: qsTr("Move")

            onVectorChanged: root.controls.setStick(vector)
        }

        Stick {
            id: aimer

            x: Settings.leftHanded ? 0 : width
            width: parent.width / 2
            height: parent.height
            visible: mover.visible && !root.game.autoAim
            home: corner(!Settings.leftHanded)
            mouseEnabled: false
            color: Theme.accent
            icon: "aim"
            Accessible.name: qsTr("Aim")

            onVectorChanged: root.controls.setAim(vector)
        }

        HoldButton {
            x: Settings.leftHanded ? 0 : parent.width - width
            y: mover.home.y - mover.baseRadius - height - Theme.gap
            width: size + Theme.gap
            height: width
            size: 56 * Theme.dp
            visible: mover.visible
            opacity: root.game.bombs > 0 ? 1 : 0.3
            controls: root.controls
            icon: "bomb"
            text: qsTr("Bomb")
        }
    }
}
