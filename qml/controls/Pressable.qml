import QtQuick
import Thumbcade
import Thumbcade.Input

// How everything that can be clicked behaves, without a look.
Item {
    id: root

    // A finger is on it. Sliding off lifts it, and a release out there does nothing.
    readonly property bool down: area.visible && area.touched
    readonly property alias hovered: hover.hovered
    // Quick taps each count. Otherwise a double tap counts as one.
    property bool repeats: false
    // For an act that cannot be undone: even a slow double tap that brought it up does not press it.
    property bool weighty: false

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
        if (event.accepted)
            root.click();
    }

    HoverHandler {
        id: hover

        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        cursorShape: Qt.PointingHandCursor
    }

    MultiPointTouchArea {
        id: area

        property bool touched: false

        function covers(point: TouchPoint): bool {
            return point.x >= 0 && point.y >= 0 && point.x <= width && point.y <= height;
        }

        anchors.fill: parent
        // Before Qt 6.5.1 a disabled area still swallows touches.
        visible: root.enabled

        onTouchUpdated: points => touched = points.some(point => covers(point))
        onCanceled: touched = false
        onVisibleChanged: touched = false
        // Any finger will do, so one that rests here keeps no other out.
        onReleased: points => {
            const point = points.find(each => covers(each));
            if (point && (root.repeats || InputWatch.claimTap(mapToItem(null, point.x, point.y), root.weighty ? 1000 : 300)))
                root.click();
        }
    }
}
