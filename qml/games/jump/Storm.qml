pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// Blown sand over the whole view.
Item {
    id: root

    // From 0, in a lull, to 1.
    required property real thickness
    required property bool live
    property real time

    NumberAnimation on time {
        running: root.visible && root.live && !Theme.calm
        loops: Animation.Infinite
        from: 0
        to: 1
        duration: 1400
    }

    Repeater {
        model: 36

        Rectangle {
            required property int index

            x: (root.width + width) * ((root.time * (1 + index % 2) + 0.382 * index * index) % 1) - width
            y: root.height * index / 36 + 0.1 * x
            width: (50 + 30 * (index % 4)) * Theme.dp
            height: (2 + index % 3) * Theme.dp
            rotation: 6
            radius: height / 2
            antialiasing: true
            opacity: 0.2 + 0.5 * root.thickness
            color: index % 3 === 0 ? "#e8a560" : "#fff0c8"
        }
    }
}
