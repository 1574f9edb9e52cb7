pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property BlasterGame game: round.game as BlasterGame
    // The status has room in the score's row.
    readonly property bool wide: width > 520 * Theme.dp
    // Smaller than usual on a phone, so that thumbs stay beside the field.
    readonly property real stickRadius: (Math.max(width, height) < 700 * Theme.dp || !Theme.landscape ? 48 : 56) * Theme.dp * Settings.stickSize
    readonly property bool aims: game.hasGun && !game.autoAim

    // One layer of the picture. The whole field shows, and any room to spare in portrait is left below it.
    component Layer: FieldView {
        readonly property real room: root.height - y - Platform.bottomInset - Theme.gap / 2

        x: Platform.leftInset + Theme.gap / 2
        y: root.hudBottom + (root.wide ? 4 : 34) * Theme.dp
        width: root.width - x - Platform.rightInset - Theme.gap / 2
        height: Theme.landscape ? room : Math.min(room, width * field.width / field.height)
        controls: root.controls
        field: root.game.field
        shake: cues.shake
    }

    thumbsInCorners: true
    scoreRoom: wide ? Math.min(180 * Theme.dp, status.x - 2 * Theme.gap) : 180 * Theme.dp
    music: `blaster/world-${game.world}`
    danger: game.bossPresent ? 1 : 0.4 * Math.min(1, game.multiplier / 60) + (game.lives === 1 ? 0.6 : 0)
    menuMusic: "shell/music"
    demo: BlasterDemo {
        aims: root.aims
        fires: root.game.hasGun
        hint: !fires ? (root.touching ? qsTr("One thumb moves. There is no gun.") : qsTr("WASD moves. There is no gun."))
            : !aims ? (root.touching ? qsTr("One thumb moves. The gun aims and fires by itself.")
                                     : qsTr("WASD moves. The gun aims and fires by itself; Space is the bomb."))
            : root.touching ? qsTr("One thumb moves, the other aims. The gun fires by itself.")
                            : qsTr("WASD moves and the mouse aims. The gun fires by itself; Space is the bomb.")
    }
    pages: [
        ShopPage {
            shop: root.game.shop

            // The round laid out behind the begin panel takes in what was bought.
            onDismissed: {
                if (root.round.state === Round.Begin)
                    root.round.chooseMode();
            }
        },
        HelpPage {
            game: root.game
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

    Backdrop {
        name: `blaster/world-${root.game.world}`
        // The next stage may be in the next world.
        names: [name, `blaster/world-${Math.min(5, root.game.world + (root.round.journey.stage % 6 === 0 ? 1 : 0))}`]
        opacity: 0.6
    }

    Layer {
        id: field

        source: root.game.ground
        sheet: ":/art/blaster/ground.svg"
    }

    Layer {
        source: root.game.enemies
        sheet: ":/art/blaster/enemies.svg"
    }

    Layer {
        source: root.game.figures
        sheet: ":/art/blaster/figures.svg"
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
        use: root.aims ? MouseControl.Aims : MouseControl.Clicks
        origin: field.seen(root.game.player)
    }

    SafeFrame {
        visible: root.round.state !== Round.Begin

        Status {
            id: status

            x: root.wide ? root.starsAt.x - parent.x - width - 2 * Theme.gap : Theme.gap
            y: root.wide ? 0 : Theme.target + Theme.gap / 2
            width: root.wide ? Math.min(240 * Theme.dp, 0.33 * root.width) : parent.width - 2 * Theme.gap
            stacked: root.wide
            game: root.game
        }

        Stick {
            id: mover

            x: Settings.leftHanded ? parent.width - width : 0
            width: root.aims ? parent.width / 2 : parent.width
            height: parent.height
            visible: root.touching && (root.controls.enabled || active || aimer.active)
            home: corner(Settings.leftHanded)
            baseRadius: root.stickRadius
            opacity: 0.7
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
            visible: mover.visible && root.aims
            home: corner(!Settings.leftHanded)
            baseRadius: root.stickRadius
            opacity: 0.7
            mouseEnabled: false
            color: Theme.accent
            icon: "aim"
            Accessible.name: qsTr("Aim")

            onVectorChanged: root.controls.setAim(vector)
        }

        HoldButton {
            x: !Theme.landscape ? (parent.width - width) / 2 : Settings.leftHanded ? 0 : parent.width - width
            y: Theme.landscape ? mover.home.y - mover.baseRadius - height - Theme.gap : parent.height - height - Theme.gap
            width: size + Theme.gap
            height: width
            size: 56 * Theme.dp
            visible: mover.visible && root.game.hasGun
            opacity: root.game.bombs > 0 ? 1 : 0.3
            controls: root.controls
            icon: "bomb"
            text: qsTr("Bomb")
        }
    }
}
