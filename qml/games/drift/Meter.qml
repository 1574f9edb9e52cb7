import QtQuick
import Thumbcade.Controls

// A bar behind its name.
Item {
    id: root

    required property string label
    // From 0 to 1.
    required property real value
    required property color color

    height: 14 * Theme.dp

    Label {
        id: name

        height: root.height
        text: root.label
        color: root.color
        font.pixelSize: 12 * Theme.dp
        Accessible.ignored: true
    }

    Gauge {
        anchors.verticalCenter: parent.verticalCenter
        x: root.label ? name.width + Theme.gap / 2 : 0
        width: Math.max(0, root.width - x)
        height: 6 * Theme.dp
        value: root.value
        text: root.label || qsTr("Goal")
        fill: root.color
    }
}
