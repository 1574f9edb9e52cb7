pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property BlasterGame game: round.game as BlasterGame
    readonly property real safeWidth: width - Platform.leftInset - Platform.rightInset
    // The score, the status and the stars stand beside the field, which then has the whole height.
    readonly property bool flanked: Theme.landscape && (safeWidth - 216 * Theme.dp) / game.field.width > (height - hudBottom) / game.field.height
    // The status has room in the score's row.
    readonly property bool wide: !flanked && width > 520 * Theme.dp
    // Small enough on a phone that thumbs stay beside the field.
    readonly property real stickRadius: (!Theme.landscape ? 48 : safeWidth < 700 * Theme.dp ? 38 : flanked ? 44 : 52) * Theme.dp * Settings.stickSize
    // What the field leaves free on each side.
    readonly property real leftRoom: flanked ? 98 * Theme.dp : (Theme.landscape && touching ? 2 * stickRadius / Settings.stickSize + Theme.gap / 2 : 0) + Theme.gap / 2
    readonly property real rightRoom: flanked ? 118 * Theme.dp : leftRoom
    readonly property bool aims: game.hasGun && !game.autoAim

    // One layer of the picture. The whole field shows, and any room to spare in portrait is left below it.
    component Layer: FieldView {
        readonly property real room: root.height - y - Platform.bottomInset - Theme.gap / 2

        x: Platform.leftInset + root.leftRoom
        y: root.flanked ? Platform.topInset + Theme.gap / 2 : root.hudBottom + (root.wide ? 4 : 34) * Theme.dp
        width: root.safeWidth - root.leftRoom - root.rightRoom
        height: Theme.landscape ? room : Math.min(room, width * root.game.field.width / root.game.field.height)
        controls: root.controls
        field: root.game.field
        shake: cues.shake
    }

    // A stick rests against the side in landscape, and below the field in portrait.
    function homeOf(stick: Stick, onRight: bool): point {
        const inset = stickRadius - Theme.gap / 2;
        return Theme.landscape ? Qt.point(onRight ? stick.width - inset : inset, stick.height - stickRadius - 2 * Theme.gap) : Qt.point(stick.corner(onRight).x, stick.height - stickRadius);
    }

    thumbsInCorners: true
    starsWidth: (flanked ? 112 : 128) * Theme.dp
    starsAt: flanked ? Qt.point(width - Platform.rightInset - Theme.gap / 2 - starsWidth, hudBottom + Theme.gap / 2)
        : Qt.point(width - Platform.rightInset - 2 * Theme.gap - Theme.target - starsWidth, Platform.topInset + Theme.gap)
    // The score swells by a fifth as it changes.
    scoreRoom: flanked ? (leftRoom - 2.5 * Theme.gap) / 1.2 : wide ? Math.min(180 * Theme.dp, status.x - 2 * Theme.gap) : 180 * Theme.dp
    music: `blaster/world-${game.world}`
    danger: game.bossPresent ? 1 : 0.4 * Math.min(1, game.multiplier / 60) + (game.lives === 1 ? 0.6 : 0)
    menuMusic: "shell/music"
    demo: BlasterDemo {
        aims: root.aims
        fires: root.game.hasGun
        zoned: root.game.zoned
        hint: !fires ? (root.touching ? qsTr("One thumb moves. There is no gun.") : qsTr("WASD moves. There is no gun."))
            : !aims ? (root.touching ? qsTr("One thumb moves, and flees the red Shade. The gun aims by itself.")
                                     : qsTr("WASD moves; flee the red Shade. The gun aims by itself; Space is the bomb."))
            : root.touching ? qsTr("One thumb moves, the other aims. The gun fires by itself.")
                            : qsTr("WASD moves and the mouse aims. The gun fires by itself; Space is the bomb.")
    }
    pages: [
        ShopPage {
            shop: root.game.shop
            playing: root.round.state === Round.Playing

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
        opacity: 0.4
    }

    Layer {
        id: field

        source: root.game.floor
    }

    Layer {
        source: root.game.ground
        sheet: ":/art/blaster/ground.svg"
    }

    Layer {
        source: root.game.bosses
        sheet: ":/art/blaster/bosses.svg"
    }

    Layer {
        source: root.game.enemies
        sheet: ":/art/blaster/enemies.svg"
    }

    Cues {
        id: cues

        // A caption rises from its place, so one near the ship starts well above it, or at the top of the field, well below.
        function locate(place: point): point {
            const at = field.seen(place);
            const ship = field.seen(root.game.player);
            const berth = 34 * field.zoom + 22 * Theme.dp;
            const rise = 55 * Theme.dp;
            if (Math.abs(at.x - ship.x) > berth + 50 * Theme.dp || at.y < ship.y - berth || at.y > ship.y + berth + rise)
                return at;
            return Qt.point(at.x, ship.y - berth - rise > field.y ? ship.y - berth : ship.y + berth + rise);
        }

        objectName: "cues"
        player: root.game.cues
    }

    // The ship and what is fired at it lie over every effect and label.
    Layer {
        source: root.game.figures
        sheet: ":/art/blaster/figures.svg"
    }

    Gauge {
        x: field.x + (field.width - width) / 2
        y: field.y + (field.height - field.shownSize.height) / 2 - Theme.gap / 2
        width: 0.86 * field.shownSize.width
        height: 7 * Theme.dp
        visible: root.game.bossPresent
        value: root.game.gauge
        text: qsTr("Boss")
        color: "#40202c"
        fill: "#ff3d5a"

        Rectangle {
            anchors.fill: parent
            color: "transparent"
            border.color: Theme.text
            border.width: Theme.dp
        }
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

            x: root.flanked ? 0 : root.wide ? root.starsAt.x - parent.x - width - 2 * Theme.gap : Theme.gap
            y: root.wide ? 0 : Theme.target + Theme.gap / 2
            width: root.flanked ? root.leftRoom - 1.75 * Theme.gap : root.wide ? Math.min(240 * Theme.dp, 0.33 * root.width) : parent.width - 2 * Theme.gap
            stacked: root.wide
            column: root.flanked
            game: root.game
        }

        Stick {
            id: mover

            x: Settings.leftHanded ? parent.width - width : 0
            width: root.aims ? parent.width / 2 : parent.width
            height: parent.height
            visible: root.touching && (root.controls.enabled || active || aimer.active)
            home: root.homeOf(mover, Settings.leftHanded)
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
            home: root.homeOf(aimer, !Settings.leftHanded)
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
