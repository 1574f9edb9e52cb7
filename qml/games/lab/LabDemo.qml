pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// Two fingers spread and turn a picture.
Demo {
    id: root

    readonly property real spread: 0.6 + 0.4 * during(0.15, 0.5)
    readonly property real angle: -0.3 * Math.sin(1.4 * Math.PI * during(0.45, 1))

    color: "#12406b"

    Art {
        anchors.centerIn: parent
        width: Math.round(0.95 * root.height)
        height: Math.round(0.75 * width)
        scale: root.spread
        rotation: root.angle * 180 / Math.PI
        name: "lab/postcard"
    }

    Repeater {
        model: [-1, 1]

        Finger {
            required property int modelData

            x: root.width / 2 + modelData * 0.42 * root.height * root.spread * Math.cos(root.angle - 0.3)
            y: root.height / 2 + modelData * 0.42 * root.height * root.spread * Math.sin(root.angle - 0.3)
            size: 0.3 * root.height
            down: true
        }
    }
}
