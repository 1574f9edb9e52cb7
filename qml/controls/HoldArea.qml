import QtQuick
import Thumbcade.Input

// Holds one of the game's buttons for as long as the first finger on it stays down, wherever that
// finger then goes. Further fingers do nothing.
MultiPointTouchArea {
    id: root

    required property Controls controls
    property int button: Controls.Primary
    readonly property bool down: finger.pressed && visible

    visible: controls.enabled
    touchPoints: TouchPoint {
        id: finger
    }

    onPressed: points => {
        if (points.includes(finger))
            controls.press(button);
    }
    onReleased: points => {
        if (points.includes(finger))
            controls.release(button);
    }
    onCanceled: points => {
        if (points.includes(finger))
            controls.cancel(button);
    }
}
