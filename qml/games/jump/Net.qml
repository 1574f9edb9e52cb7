pragma ComponentBehavior: Bound

import QtQuick

// The safety net, on the ground from the block underfoot to beyond the target.
Flat {
    id: root

    required property real length
    required property real breadth
    // On the ground, in degrees.
    required property real heading
    readonly property int cells: 14

    objectName: "net"
    visible: length > 0

    Item {
        rotation: root.heading

        Rectangle {
            id: mesh

            y: -height / 2
            width: root.length
            height: root.breadth
            radius: 14
            color: "#403b3563"

            Repeater {
                model: Math.max(0, root.cells - 1)

                Rectangle {
                    required property int index

                    x: mesh.width * (index + 1) / root.cells
                    width: 3
                    height: mesh.height
                    antialiasing: true
                }
            }

            Repeater {
                model: 7

                Rectangle {
                    required property int index

                    y: mesh.height * (index + 1) / 8
                    width: mesh.width
                    height: 3
                    antialiasing: true
                }
            }

            Rectangle {
                anchors.fill: parent
                anchors.margins: -6
                radius: 18
                antialiasing: true
                color: "transparent"
                border.color: "#17a589"
                border.width: 10
            }
        }
    }
}
