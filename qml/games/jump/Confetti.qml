pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// Two fountains of paper, one after the other, that flutter down round the goal.
Burst {
    id: root

    duration: 2200

    Repeater {
        model: 72

        Rectangle {
            required property int index
            readonly property real life: Math.max(0, root.time - 0.3 * (index % 2)) / 0.7
            readonly property real thrown: 1 - Math.pow(1 - Math.min(1, life), 4)

            x: 560 * (0.618 * index % 1 - 0.5) * thrown + 12 * Math.sin(14 * life + index)
            y: -(170 + 330 * (0.29 * index % 1)) * thrown + 330 * life * life
            width: 20
            height: 3 + 10 * Math.abs(Math.cos(12 * life + index))
            rotation: 50 * index + 400 * life
            visible: life > 0
            opacity: Math.min(1, 5 * (1 - life))
            antialiasing: true
            color: ["#ff4f7b", "#ffc93e", "#2fc8a0", "#4f9bff", "#ffffff"][index % 5]
        }
    }
}
