import QtQuick
import Thumbcade.Controls

// A world's picture, over its stars or a lock.
Pressable {
    id: root

    // As in JourneyMap.worlds.
    required property var world

    height: Theme.target
    text: world.name
    repeats: true

    Accessible.description: world.open ? qsTr("Stars: %1").arg(world.stars) : qsTr("Locked")

    Art {
        x: 4 * Theme.dp
        y: 2 * Theme.dp
        width: Math.floor(root.width - 2 * x)
        height: Math.round(28 * Theme.dp)
        name: root.world.art
        opacity: root.world.open || root.checked ? 1 : 0.6
    }

    // Also rounds the picture's corners.
    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: 2 * Theme.dp
        anchors.rightMargin: 2 * Theme.dp
        radius: Theme.gap
        color: "transparent"
        border.color: root.checked ? Theme.accent : root.hovered ? Theme.dimText : Theme.raised
        border.width: 3 * Theme.dp
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 30 * Theme.dp
        spacing: 2 * Theme.dp

        Icon {
            y: Theme.dp
            width: Math.round(12 * Theme.dp)
            icon: root.world.open ? "star" : "lock"
            color: root.world.open ? Theme.gold : Theme.dimText
        }

        Label {
            visible: root.world.open
            text: `${root.world.stars}/${3 * root.world.stages.length}`
            color: Theme.gold
            font.pixelSize: 12 * Theme.dp
            Accessible.ignored: true
        }
    }

    FocusRing {}
}
