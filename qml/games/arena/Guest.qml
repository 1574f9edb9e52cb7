import QtQuick
import Thumbcade.Controls

// One person in a lobby: their snake's head, their name, and a crown for the host.
Item {
    id: root

    required property string name
    required property int rank
    required property color tint
    required property bool own

    height: 36 * Theme.dp
    visible: name !== ""

    Art {
        id: head

        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(32 * Theme.dp)
        height: width
        name: root.rank === 1 ? "arena/head-crowned" : "arena/head"
        color: root.tint
    }

    Label {
        x: head.width + Theme.gap / 2
        width: parent.width - x
        height: parent.height
        elide: Text.ElideRight
        text: root.name
        color: root.own ? Theme.gold : Theme.text
    }
}
