pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade

// Takes the touches that begin at the window's edges. The system claims such a swipe only once it
// is under way, and by then it would have turned the snake into a wall.
Item {
    id: root

    anchors.fill: parent

    Repeater {
        model: Platform.gestureMargin > 0 ? 4 : 0

        MultiPointTouchArea {
            required property int index

            x: index === 1 ? root.width - width : 0
            y: index === 3 ? root.height - height : 0
            width: index < 2 ? Platform.gestureMargin : root.width
            height: index < 2 ? root.height : Platform.gestureMargin
        }
    }
}
