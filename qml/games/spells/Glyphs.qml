pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// A queue of symbols on a dark plate, those that are wanted larger. It is placed by its bottom centre.
Item {
    id: root

    required property var queue
    required property Lettering lettering
    property int front: 1
    // The half of a pair that has been drawn.
    property int held: 0
    property bool dimmed: false
    property real size: 23 * Theme.dp
    property color edge: "transparent"
    // One such queue keeps the pictures for all.
    property bool stocks: false
    readonly property var sizes: [Math.round(1.3 * size), Math.round(0.86 * size)]
    readonly property alias plate: plate

    visible: queue.length > 0

    Repeater {
        model: root.stocks ? root.sizes : []

        Stock {
            required property int modelData

            width: modelData
            names: root.lettering.pictures
            colors: root.lettering.colors
        }
    }

    Rectangle {
        id: plate

        objectName: "plate"
        x: -width / 2
        y: -height
        width: row.width + 0.6 * root.size
        height: 1.8 * root.size
        radius: 0.4 * root.size
        color: "#e60b0820"
        border.color: root.edge
        border.width: (1 + root.edge.a) * Theme.dp

        // Brackets a pair.
        Rectangle {
            x: row.x - 3 * Theme.dp
            anchors.verticalCenter: parent.verticalCenter
            width: 2 * root.sizes[0] + row.spacing + 6 * Theme.dp
            height: root.sizes[0] + 6 * Theme.dp
            visible: root.front === 2 && root.queue.length > 1
            radius: 0.3 * root.size
            color: "#40ffffff"
            border.color: "white"
            border.width: 1.5 * Theme.dp
        }

        Row {
            id: row

            anchors.centerIn: parent
            spacing: 0.14 * root.size
            opacity: root.dimmed ? 0.45 : 1

            Repeater {
                model: root.queue.length

                Art {
                    required property int index
                    readonly property int symbol: root.queue[index] ?? 0

                    y: (root.sizes[0] - height) / 2
                    width: root.sizes[index < root.front ? 0 : 1]
                    height: width
                    name: root.lettering.pictures[symbol]
                    color: root.lettering.colors[symbol]
                    opacity: index < root.front && root.held > 0 && symbol === root.held ? 0.3 : 1
                }
            }
        }
    }
}
