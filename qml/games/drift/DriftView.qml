import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property DriftGame game: round.game as DriftGame
    // The whole field is in play, so the HUD and the thumbs stand clear of it: in two wings, or
    // above and below.
    readonly property bool winged: Theme.landscape && width > 1.45 * height
    readonly property bool compact: Math.min(width, height) < 380 * Theme.dp || winged && width < 2 * height
    readonly property real stickWing: touching ? thumbs.stickSize : 0
    readonly property real buttonWing: touching ? thumbs.buttonSize : Theme.target
    readonly property real leftWing: Platform.leftInset + 1.5 * Theme.gap
        + Math.max(108 * Theme.dp, Settings.leftHanded ? buttonWing : stickWing)
    readonly property real rightWing: Platform.rightInset + 1.5 * Theme.gap
        + Math.max(Theme.target, Settings.leftHanded ? stickWing : buttonWing)
    readonly property real roofDepth: hudBottom + 36 * Theme.dp
    readonly property real floorDepth: touching ? Platform.bottomInset + 1.5 * Theme.gap + thumbs.stickSize : 0
    readonly property rect room: winged ? Qt.rect(leftWing, 0, width - leftWing - rightWing, height)
                                        : Qt.rect(0, roofDepth, width, height - roofDepth - floorDepth)

    function seen(place: point): point {
        const inFrame = field.seen(place);
        return Qt.point(frame.x + inFrame.x, frame.y + inFrame.y);
    }

    thumbsInCorners: true
    scoreRoom: (winged ? 96 : 150) * Theme.dp
    starsWidth: (winged ? 108 : 128) * Theme.dp
    starsAt: winged ? Qt.point(Platform.leftInset + Theme.gap, hudBottom - Theme.gap / 2)
                    : Qt.point(width - Platform.rightInset - 2 * Theme.gap - Theme.target - starsWidth, Platform.topInset + Theme.gap)
    music: `drift/world-${game.sky}`
    danger: game.danger
    hudFill: "#18202e"
    demo: DriftDemo {
        hint: root.touching ? qsTr("The stick's middle aims, and its rim thrusts. The button fires.")
                            : qsTr("Left and Right turn, Up thrusts, Space fires. Down risks hyperspace.")
    }

    pages: GuidePage {}

    Binding {
        target: root.controls
        property: "keysRotate"
        value: false
    }

    // Drawn at one modest size and scaled to cover the window, as it is far away.
    Art {
        anchors.centerIn: parent
        width: 640
        height: width
        scale: Math.max(root.width, root.height) / width
        name: `drift/map-${root.game.sky}`

        Stock {
            names: root.game.endless ? ["drift/map-1", "drift/map-2", "drift/map-3", "drift/map-4", "drift/map-5"] : []
        }
    }

    // Cut to the field, so that what leaves by one edge is seen only at the other.
    Item {
        id: frame

        x: root.room.x + (root.room.width - width) / 2
        y: root.room.y + (root.room.height - height) / 2
        width: field.shownSize.width
        height: field.shownSize.height
        clip: true

        FieldView {
            id: field

            anchors.centerIn: parent
            width: root.room.width
            height: root.room.height
            controls: root.controls
            field: root.game.field
            source: root.game.world
            sheet: ":/art/drift/sprites.svg"
            shake: cues.shake
        }
    }

    Cues {
        id: cues

        function locate(place: point): point {
            // Higher, to leave the ship in sight.
            const at = root.seen(place);
            return Qt.point(at.x, at.y - 24 * field.zoom);
        }

        player: root.game.cues
        banner.x: root.room.x - Platform.leftInset
        banner.y: frame.y + Theme.gap - Platform.topInset
        banner.width: root.room.width - 2 * Theme.gap
    }

    MouseControl {
        anchors.fill: parent
        controls: root.controls
        use: MouseControl.Points
        origin: root.seen(root.game.ship)
    }

    HeldSound {
        name: "drift/thrust"
        held: root.live && root.game.thrusting
    }

    SafeFrame {
        visible: root.round.state !== Round.Begin

        Status {
            y: root.winged ? Theme.target + (root.game.endless ? 0 : Theme.target) : Theme.target + Theme.gap / 2
            width: root.winged ? root.starsWidth : parent.width
            game: root.game
            upright: root.winged
        }

        FlightControls {
            id: thumbs

            controls: root.controls
            game: root.game
            winged: root.winged
            compact: root.compact
        }
    }

    Hint {
        x: frame.x + Theme.gap
        y: frame.y + frame.height - height - 2 * Theme.gap
        width: frame.width - 2 * Theme.gap
        wrapMode: Text.Wrap
        fontSizeMode: Text.FixedSize
        text: !root.controls.enabled || (root.game.endless ? root.touching || root.round.score > 0 : !root.game.learning) ? ""
            : root.touching ? qsTr("Push the stick to its orange rim to thrust")
            : InputWatch.device === InputWatch.Mouse ? qsTr("Click to aim and fire. The right button thrusts.")
                                                     : qsTr("Left and Right turn, Up thrusts, Space fires.")
        font.pixelSize: Theme.bodyText
    }
}
