pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// Sentences of help. The model has an icon's name and a text for each.
Repeater {
    id: root

    required property real lineWidth

    Row {
        id: line

        required property var modelData

        spacing: Theme.gap

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            icon: line.modelData[0]
            color: Theme.accent
        }

        Label {
            width: root.lineWidth - x
            wrapMode: Text.Wrap
            fontSizeMode: Text.FixedSize
            text: line.modelData[1]
            font.pixelSize: Theme.smallText
        }
    }
}
