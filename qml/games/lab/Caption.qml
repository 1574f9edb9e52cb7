import QtQuick
import Thumbcade.Controls

// Text on a stage, with a backing that keeps it readable whatever passes beneath.
Rectangle {
    id: root

    property alias text: label.text
    property alias ink: label.color

    z: 1
    width: label.contentWidth + 2 * Theme.gap
    height: label.contentHeight + Theme.gap
    visible: text !== ""
    color: "#d00b2744"

    Label {
        id: label

        x: Theme.gap
        y: Theme.gap / 2
        width: root.parent.width - 2 * x
        font.pixelSize: Theme.smallText
    }
}
