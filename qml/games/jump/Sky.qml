pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// A pastel gradient whose hue, and whose clouds, move on a little with every block.
Rectangle {
    id: root

    property real journey: 0

    gradient: Gradient {
        GradientStop {
            position: 0
            color: Qt.hsla((0.04 + root.journey / 70) % 1, 0.8, 0.9, 1)
        }

        GradientStop {
            position: 1
            color: Qt.hsla((0.92 + root.journey / 70) % 1, 0.5, 0.8, 1)
        }
    }

    Behavior on journey {
        NumberAnimation {
            duration: Theme.calm ? 0 : 900
            easing.type: Easing.InOutQuad
        }
    }

    Repeater {
        model: 4

        Art {
            required property int index

            x: (root.width + width) * ((0.15 + 0.618 * index + root.journey / (60 - 8 * index)) % 1) - width
            y: root.height * (0.05 + 0.055 * index)
            width: Math.round((110 + 30 * (index % 3)) * Theme.dp)
            height: Math.round(width * 0.4)
            name: "jump/cloud"
        }
    }
}
