pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// Sentences of help. The model has a picture's name and a text for each.
Repeater {
    id: root

    required property real lineWidth

    Row {
        id: line

        required property var modelData

        spacing: Theme.gap

        Art {
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(44 * Theme.dp)
            height: width
            name: `drift/${line.modelData[0]}`
        }

        Label {
            anchors.verticalCenter: parent.verticalCenter
            width: root.lineWidth - x
            wrapMode: Text.Wrap
            fontSizeMode: Text.FixedSize
            text: line.modelData[1]
            font.pixelSize: Theme.smallText
        }
    }
}
