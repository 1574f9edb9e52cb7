pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// How a round went, in a tile for each {name, value}.
Row {
    id: root

    required property var stats

    width: parent.width
    bottomPadding: Theme.landscape ? 0 : Theme.gap
    spacing: Theme.gap

    Repeater {
        model: root.stats

        Rectangle {
            id: tile

            required property var modelData

            width: (root.width + root.spacing) / root.stats.length - root.spacing
            height: 56 * Theme.dp
            radius: Theme.radius
            color: Theme.well

            Accessible.role: Accessible.StaticText
            Accessible.name: `${modelData.name} ${modelData.value}`

            Label {
                x: Theme.gap / 2
                y: 6 * Theme.dp
                width: tile.width - 2 * x
                height: 26 * Theme.dp
                horizontalAlignment: Text.AlignHCenter
                text: tile.modelData.value
                font.pixelSize: 22 * Theme.dp
                Accessible.ignored: true
            }

            Label {
                x: Theme.gap / 2
                y: 32 * Theme.dp
                width: tile.width - 2 * x
                height: 18 * Theme.dp
                horizontalAlignment: Text.AlignHCenter
                text: tile.modelData.name
                color: Theme.dimText
                font.pixelSize: 13 * Theme.dp
                Accessible.ignored: true
            }
        }
    }
}
