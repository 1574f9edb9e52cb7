pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// What chases the figure: it billows up from the foot of the screen, to the middle.
Item {
    id: root

    // From 0 to 1.
    required property real nearness
    // Until it arrives.
    required property int seconds
    required property color color
    required property bool live
    readonly property real tile: Math.round(240 * Theme.dp)
    property real time

    NumberAnimation on time {
        running: root.visible && root.live && !Theme.calm
        loops: Animation.Infinite
        from: 0
        to: 1
        duration: 3000
    }

    Repeater {
        model: 2

        Item {
            id: wave

            required property int index
            readonly property color color: index === 0 ? Qt.darker(root.color, 1.18) : root.color

            x: -root.tile * (index === 0 ? root.time : 1 - root.time)
            y: root.height * (0.88 - 0.38 * root.nearness) + 26 * Theme.dp * index

            Row {
                Repeater {
                    model: Math.ceil(root.width / root.tile) + 1

                    Art {
                        width: root.tile
                        height: Math.round(root.tile / 3)
                        name: root.visible ? "jump/surge" : ""
                        color: wave.color
                    }
                }
            }

            Rectangle {
                y: Math.round(root.tile / 3) - 1
                width: root.width + root.tile
                height: root.height / 2
                color: wave.color
            }
        }
    }

    Rectangle {
        objectName: "lead"
        x: (root.width - width) / 2
        y: root.height * (0.88 - 0.38 * root.nearness) - 10 * Theme.dp
        width: 44 * Theme.dp
        height: width
        scale: root.seconds <= 3 ? 1.25 : 1
        radius: width / 2
        color: root.seconds <= 3 ? "#d6335a" : Theme.ink
        border.color: "white"
        border.width: 3 * Theme.dp

        Label {
            anchors.centerIn: parent
            text: root.seconds
            font.pixelSize: 24 * Theme.dp
        }
    }
}
