import QtQuick
import QtQuick.Templates as T
import Thumbcade
import Thumbcade.Input

// How everything that can be clicked behaves, without a look.
T.AbstractButton {
    id: root

    // Quick taps each count. Otherwise a double tap counts as one.
    property bool repeats: false
    // For an act that cannot be undone: even a slow double tap that brought it up does not press it.
    property bool weighty: false

    function activate(): void {
        if (!enabled)
            return;
        Sound.play("shell/click");
        root.clicked();
    }

    down: area.visible && area.touched
    focusPolicy: Qt.TabFocus
    hoverEnabled: InputWatch.device !== InputWatch.Touch

    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: activate()

    // On the way down, so that the Space which starts a round is not the game's.
    Keys.onReturnPressed: activate()
    Keys.onEnterPressed: activate()
    Keys.onSpacePressed: activate()
    Keys.onReleased: event => event.accepted = event.key === Qt.Key_Space

    HoverHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        cursorShape: Qt.PointingHandCursor
    }

    // The template follows only the first finger, and has no way to refuse a tap.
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
                root.activate();
        }
    }
}
