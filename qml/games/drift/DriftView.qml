import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property DriftGame game: round.game as DriftGame
    // The whole field is in play, so the HUD and the thumbs stand clear of it: in two wings, or
    // above and below.
    readonly property bool winged: Theme.landscape && width > (touching ? 1.45 : 1.67) * height
    readonly property bool compact: Math.min(width, height) < 380 * Theme.dp || winged && width < 2 * height
    // The wings are cut to the least that will do.
    readonly property bool cramped: winged && width < 700 * Theme.dp
    readonly property real margin: (cramped ? 1.125 : 1.5) * Theme.gap
    readonly property real stickWing: touching ? thumbs.stickSize : 0
    readonly property real buttonWing: touching ? thumbs.buttonSize : Theme.target
    readonly property real leftWing: Platform.leftInset + margin
        + Math.max(starsWidth, Settings.leftHanded ? buttonWing : stickWing)
    readonly property real rightWing: Platform.rightInset + margin
        + Math.max(Theme.target, Settings.leftHanded ? stickWing : buttonWing)
    readonly property real roofDepth: hudBottom + 38 * Theme.dp
    readonly property real floorDepth: touching ? Platform.bottomInset + 1.5 * Theme.gap + thumbs.stickSize : 0
    readonly property rect room: winged ? Qt.rect(leftWing, 0, width - leftWing - rightWing, height)
                                        : Qt.rect(0, roofDepth, width, height - roofDepth - floorDepth)
    readonly property bool briefing: game.briefing
    // The last stage of each world opens with an alarm.
    readonly property bool alarmed: briefing && round.state === Round.Playing && round.journey.stage % 6 === 0
    readonly property point bannerAt: clearSpot(briefing ? game.landmarks : [], cues.banner.width + Theme.gap, cues.banner.depth)

    function seen(place: point): point {
        const inFrame = field.seen(place);
        return Qt.point(frame.x + inFrame.x, frame.y + inFrame.y);
    }

    // The corner of a plate in the field that hides least of these squares. The top middle wins a tie.
    function clearSpot(squares: var, wide: real, deep: real): point {
        const spare = Qt.size(frame.width - wide - 2 * Theme.gap, frame.height - deep - 2 * Theme.gap);
        const marks = squares.map(square => ({at: seen(Qt.point(square.x + square.width / 2, square.y + square.height / 2)),
                                              reach: field.zoom * square.width / 2 + Theme.gap / 2}));
        const overlap = (from, length, at, reach) => Math.max(0, Math.min(from + length, at + reach) - Math.max(from, at - reach));
        let best = Qt.point(0, 0);
        let least = Infinity;
        for (let row = 0; row <= 24 && least > 0; ++row) {
            for (const across of [0.5, 0, 1]) {
                const left = frame.x + Theme.gap + across * spare.width;
                const top = frame.y + Theme.gap + row / 24 * spare.height;
                let hidden = 0;
                for (const mark of marks)
                    hidden += overlap(left, wide, mark.at.x, mark.reach) * overlap(top, deep, mark.at.y, mark.reach);
                if (hidden < least) {
                    least = hidden;
                    best = Qt.point(left, top);
                }
            }
        }
        return best;
    }

    thumbsInCorners: true
    scoreRoom: (cramped ? 84 : winged ? 110 : 150) * Theme.dp
    starsWidth: (cramped ? 94 : 128) * Theme.dp
    starsAt: winged ? Qt.point(Platform.leftInset + Theme.gap, hudBottom - Theme.gap / 2)
                    : Qt.point(width - Platform.rightInset - 2 * Theme.gap - Theme.target - starsWidth, Platform.topInset + Theme.gap)
    music: `drift/world-${game.sky}`
    danger: game.danger
    hudFill: "#18202e"
    demo: DriftDemo {
        hint: root.touching ? qsTr("The stick's middle aims, and its rim thrusts. The button fires.")
                            : qsTr("Left and Right turn, Up thrusts, Space fires. Down teleports.")
    }

    pages: GuidePage {}

    onBriefingChanged: {
        if (!briefing)
            cues.banner.dismiss();
    }

    onAlarmedChanged: {
        if (alarmed)
            Sound.play("drift/roar");
    }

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
            // The HUD and the thumbs leave a squarish window a wide room.
            rotated: root.height - 200 * Theme.dp > root.width
            source: root.game.world
            sheet: ":/art/drift/sprites.svg"
            shake: Math.max(cues.shake, cues.kick)
        }

        Alarm {
            anchors.fill: parent
            visible: root.alarmed
        }

        BossBar {
            x: 2 * Theme.gap
            y: Theme.gap
            width: parent.width - 2 * x
            visible: phases > 0 && !root.briefing
            phases: root.game.phases
            value: 1 - root.game.goalShare
            text: root.game.goal
        }
    }

    Cues {
        id: cues

        // A small jolt, for a kill.
        property real kick

        function locate(place: point): point {
            // Higher, to leave the ship in sight.
            const at = root.seen(place);
            return Qt.point(at.x, at.y - 24 * field.zoom);
        }

        player: root.game.cues
        captionRoom: Qt.rect(frame.x + Theme.gap, frame.y + 2.5 * Theme.gap, frame.width - 2 * Theme.gap, frame.height - 3.5 * Theme.gap)
        banner.x: root.bannerAt.x - Theme.gap / 2 - Platform.leftInset
        banner.y: root.bannerAt.y + (root.briefing ? 0 : 2 * Theme.gap) - Platform.topInset
        banner.width: Math.min(frame.width - 3 * Theme.gap, (root.cramped ? 250 : 330) * Theme.dp)
        banner.font.pixelSize: ((root.alarmed ? 30 : root.briefing || root.game.won ? 24 : 20) - (root.compact ? 4 : 0)) * Theme.dp
        banner.detailFont.pixelSize: root.compact ? 13 * Theme.dp : Theme.bodyText
        banner.color: root.alarmed ? Theme.gold : Theme.text
        banner.plate: root.alarmed ? "#f0701428" : root.briefing || root.game.won ? Qt.alpha(Theme.ink, 0.9) : "transparent"
        // The briefing stays until the stage begins.
        banner.readingTime: 3600000

        onStaged: kicking.restart()

        NumberAnimation on kick {
            id: kicking

            running: false
            from: 0.55
            to: 0
            duration: 220
        }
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
            y: root.winged ? Theme.target + (root.game.endless ? 0 : (root.cramped ? 68 : 48) * Theme.dp) : Theme.target + Theme.gap / 2
            width: root.winged ? root.starsWidth - Theme.gap / 2 : parent.width
            game: root.game
            upright: root.winged
        }

        FlightControls {
            id: thumbs

            controls: root.controls
            game: root.game
            winged: root.winged
            compact: root.compact
            cramped: root.cramped
        }
    }

    Hint {
        x: frame.x + Theme.gap
        y: frame.y + frame.height - height - 2 * Theme.gap
        width: frame.width - 2 * Theme.gap
        wrapMode: Text.Wrap
        fontSizeMode: Text.FixedSize
        text: root.game.perched && root.live ? qsTr("Landed. Thrust to take off")
            : !root.controls.enabled || (root.game.endless ? root.touching || root.round.score > 0 : !root.game.learning) ? ""
            : root.touching ? qsTr("Push the stick to its orange rim to thrust")
            : InputWatch.device === InputWatch.Mouse ? qsTr("Click to aim and fire. The right button thrusts.")
                                                     : qsTr("Left and Right turn, Up thrusts, Space fires.")
        font.pixelSize: Theme.bodyText
    }
}
