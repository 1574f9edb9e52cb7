import QtQuick
import Thumbcade.Controls

// A round picture of a stage's idea, or its number if it has none.
Rectangle {
    id: root

    // As in JourneyMap.worlds.
    required property var stage

    height: width
    radius: width / 2
    color: stage.open ? "#fff6e0" : "#9ea3c8"
    border.color: Theme.ink
    border.width: 2 * Theme.dp

    Art {
        anchors.centerIn: parent
        width: Math.round(0.68 * root.width)
        height: width
        name: root.stage.art
        color: Theme.ink
        opacity: root.stage.open ? 1 : 0.7
    }

    Label {
        anchors.centerIn: parent
        visible: !root.stage.art
        text: root.stage.number
        color: Theme.ink
        font.pixelSize: 0.44 * root.width
        Accessible.ignored: true
    }
}
