import QtQuick
import Thumbcade.Input
import Thumbcade.Services

// How everything that can be clicked behaves, without a look.
Item {
    id: root

    // A finger is on it. Sliding off lifts it, and a release out there does nothing.
    readonly property bool down: finger.pressed && area.visible && area.covers(finger.x, finger.y)
    readonly property alias hovered: hover.hovered
    // Quick taps each count. Otherwise a double tap counts as one.
    property bool repeats: false

    signal clicked

    function click(): void {
        Sound.play("shell/click");
        root.clicked();
    }

    activeFocusOnTab: true

    Accessible.role: Accessible.Button
    Accessible.onPressAction: click()

    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            root.click();
    }

    HoverHandler {
        id: hover

        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        cursorShape: Qt.PointingHandCursor
    }

    MultiPointTouchArea {
        id: area

        function covers(x: real, y: real): bool {
            return x >= 0 && y >= 0 && x <= width && y <= height;
        }

        anchors.fill: parent
        // Before Qt 6.5.1 a disabled area still swallows touches.
        visible: root.enabled
        touchPoints: TouchPoint {
            id: finger
        }

        onReleased: points => {
            if (points[0] === finger && covers(finger.x, finger.y)
                    && (root.repeats || InputWatch.claimTap(mapToItem(null, finger.x, finger.y))))
                root.click();
        }
    }
}
