import QtQuick
import Thumbcade.Controls
import Thumbcade.Drift
import Thumbcade.Input
import Thumbcade.Round
import Thumbcade.Services

GameView {
    id: root

    readonly property DriftGame game: round.game as DriftGame
    // The ship faces the mouse after a click, and until a key turns it.
    property bool mouseSteers: false

    music: "drift/music"
    hudFill: "#18202e"
    demo: DriftDemo {
        hint: root.touching ? qsTr("Point the stick to turn, push it to thrust. The button fires.")
                            : qsTr("Left and Right turn, Up thrusts, Space fires. Down risks hyperspace.")
    }

    Binding {
        target: root.controls
        property: "keysTurn"
        value: false
    }

    Rectangle {
        anchors.fill: parent
        color: "black"
    }

    // Cut to the field, so that what leaves by one edge is seen only at the other.
    Item {
        anchors.centerIn: parent
        width: field.shownSize.width
        height: field.shownSize.height
        clip: true

        FieldView {
            id: field

            anchors.centerIn: parent
            width: root.width
            height: root.height
            controls: root.controls
            field: root.game.field
            source: root.game.world
            sheet: ":/art/shell/sprites.svg"
        }
    }

    MouseArea {
        function buttonOf(mouse: MouseEvent): int {
            return mouse.button === Qt.LeftButton ? Controls.Primary : Controls.Up;
        }

        anchors.fill: parent
        visible: root.controls.enabled && !root.touching
        acceptedButtons: Qt.LeftButton | Qt.RightButton

        onPressed: mouse => {
            root.mouseSteers = true;
            root.controls.press(buttonOf(mouse));
        }
        onReleased: mouse => root.controls.release(buttonOf(mouse))
        onCanceled: {
            root.controls.cancel(Controls.Primary);
            root.controls.cancel(Controls.Up);
        }
    }

    HeldSound {
        name: "drift/thrust"
        held: root.live && root.game.thrusting
    }

    SafeFrame {
        visible: root.round.state !== Round.Begin

        IconCount {
            x: Theme.gap
            y: Theme.target
            icon: "ship"
            count: root.game.lives
            text: qsTr("Lives")
        }

        Gauge {
            x: 6 * Theme.gap
            y: Theme.target + Theme.gap
            width: 80 * Theme.dp
            visible: value > 0
            value: root.game.power
            text: qsTr("Power")
            fill: "#7dffb0"
        }

        Banner {
            id: banner
        }

        Hint {
            text: root.touching || !root.controls.enabled || root.round.score > 0 ? ""
                : InputWatch.device === InputWatch.Mouse ? qsTr("Click to aim and fire. The right button thrusts.")
                                                         : qsTr("Left and Right turn, Up thrusts, Space fires.")
            color: Theme.dimText
            font.pixelSize: Theme.bodyText
        }

        StickAndButton {
            id: thumbs

            controls: root.controls
            icon: "aim"
            text: qsTr("Fire")
        }

        HoldButton {
            x: Settings.leftHanded ? 0 : parent.width - width
            y: thumbs.buttonTop - height
            width: size + Theme.gap
            height: width
            size: 52 * Theme.dp
            visible: thumbs.visible
            controls: root.controls
            button: Controls.Secondary
            icon: "warp"
            text: qsTr("Hyperspace")
        }
    }

    Connections {
        function onPressed(button: int): void {
            if (button === Controls.Left || button === Controls.Right)
                root.mouseSteers = false;
        }

        target: root.controls
    }

    Connections {
        // The ship moves under a mouse that is still, so the way is renewed every frame.
        function onPresented(): void {
            // Too short a stick to thrust.
            if (root.mouseSteers && !root.touching)
                root.controls.setStick(root.stickToMouse(field.inWindow(root.game.ship), 0.2));
        }

        function onScored(points: int, place: point): void {
            field.caption(points, place, points >= 200 ? Theme.gold : Theme.accent, points >= 200 ? 20 : 13);
        }

        function onCollected(name: string, place: point): void {
            field.caption(name, place, "#7dffb0", 18);
        }

        function onHappened(event: string, radius: real): void {
            Sound.play(`drift/${event}`, event === "burst" ? (26 - radius) / 3 : 0);
            if (event === "wave")
                banner.show(qsTr("Wave %1").arg(root.game.wave));
            if (event === "crash")
                field.jolt();
        }

        target: root.game
    }
}
