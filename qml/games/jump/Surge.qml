pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// What chases the figure: a wave or an avalanche, from its crest down to the foot of the screen.
Item {
    id: root

    required property real crest
    // Until it arrives.
    required property int seconds
    required property bool snow
    required property bool live
    readonly property int tile: 3 * Math.round((Theme.landscape ? 50 : 70) * Theme.dp)
    property real time

    NumberAnimation on time {
        running: root.visible && root.live && !Theme.calm
        loops: Animation.Infinite
        from: 0
        to: 1
        duration: 3000
    }

    Repeater {
        model: 3

        Item {
            id: wave

            required property int index
            readonly property real heave: Math.sin(4 * Math.PI * root.time + 2 * index)

            x: root.tile * (((root.snow && index % 2 === 1 ? 1 - root.time : root.time) + 0.45 * index) % 1 - 1)
            y: root.crest + root.tile * (0.27 * index - 0.3 + 0.035 * heave)

            Row {
                Repeater {
                    model: Math.ceil(root.width / root.tile) + 1

                    Art {
                        width: root.tile
                        height: root.tile * 2 / 3
                        name: !root.visible ? "" : root.snow ? "jump/avalanche" : "jump/wave"
                    }
                }
            }

            Rectangle {
                y: root.tile * 2 / 3 - 1
                width: root.width + root.tile
                height: wave.index === 2 ? root.height / 2 : root.tile / 4
                color: root.snow ? "#f4faff" : "#2488d8"
            }

            Art {
                x: (0.12 + 0.62 * wave.index) * root.width - wave.x
                y: 0.2 * root.tile
                width: Math.round(root.tile / 4)
                height: Math.round(width * 7 / 8)
                rotation: 14 * wave.heave
                name: !root.visible || wave.index > 1 ? "" : root.snow ? "jump/pine" : "jump/duck"
            }
        }
    }

    Rectangle {
        objectName: "lead"
        x: Theme.landscape ? Platform.leftInset + 2 * Theme.gap : (root.width - width) / 2
        y: Math.min(root.crest + 0.2 * root.tile, root.height - Platform.bottomInset - (Theme.landscape ? 44 : 104) * Theme.dp)
        width: lead.width + 3 * Theme.gap
        height: 34 * Theme.dp
        radius: height / 2
        color: root.seconds <= 3 ? "#d6335a" : Theme.ink
        border.color: "white"
        border.width: 2 * Theme.dp

        Label {
            id: lead

            anchors.centerIn: parent
            text: (root.snow ? qsTr("Avalanche in %1 s") : qsTr("Wave in %1 s")).arg(root.seconds)
        }
    }
}
