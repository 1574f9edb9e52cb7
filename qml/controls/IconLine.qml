import QtQuick

// A sentence of help beside its picture.
Item {
    id: root

    property alias art: picture.name
    property alias color: picture.color
    property alias text: label.text
    property real artSize: 24 * Theme.dp

    Art {
        id: picture

        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(root.artSize)
        height: width
    }

    Label {
        id: label

        x: picture.width + Theme.gap
        width: root.width - x
        height: root.height
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        font.pixelSize: 13 * Theme.dp
    }
}
