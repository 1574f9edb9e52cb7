import QtQuick
import Thumbcade.Controls

// One person in a room: their snake's head, crowned for the host, their name, team and wins.
Rectangle {
    id: root

    // One of ArenaParty.people.
    required property var person
    // The host may pick them.
    property bool pickable: false
    property bool tallied: false

    signal picked

    height: Theme.target
    radius: Theme.radius
    color: button.down ? Theme.raised : Theme.well
    border.color: person?.team ? person.teamTint : Theme.raised
    border.width: person?.team || pickable ? 2 * Theme.dp : 0

    Art {
        id: head

        x: Theme.gap / 2
        y: (parent.height - height) / 2 - 2 * Theme.dp
        width: Math.round(32 * Theme.dp)
        height: width
        name: root.person?.host ? "arena/head-crowned" : "arena/head"
        color: root.person?.tint ?? "white"
    }

    Column {
        x: head.width + Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: trailer.x - x

        Label {
            width: parent.width
            elide: Text.ElideRight
            minimumPixelSize: 12 * Theme.dp
            text: root.person?.name ?? ""
            color: root.person?.own ? Theme.gold : Theme.text
            font.pixelSize: 16 * Theme.dp
        }

        Label {
            width: parent.width
            visible: text !== ""
            elide: Text.ElideRight
            fontSizeMode: Text.FixedSize
            text: root.person?.team ?? ""
            color: root.border.color
            font.pixelSize: 12 * Theme.dp
        }
    }

    Row {
        id: trailer

        x: parent.width - width - Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap / 4

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(16 * Theme.dp)
            visible: root.tallied || root.pickable
            icon: root.tallied ? "trophy" : "chevron"
            rotation: root.tallied ? 0 : 90
            color: wins.color
        }

        Label {
            id: wins

            visible: root.tallied
            text: root.person?.wins ?? 0
            color: root.person?.wins > 0 ? Theme.gold : Theme.dimText
            Accessible.name: qsTr("Wins: %1").arg(text)
        }
    }

    Pressable {
        id: button

        anchors.fill: parent
        visible: root.pickable
        text: qsTr("Manage %1").arg(root.person?.name ?? "")

        onClicked: root.picked()

        FocusRing {}
    }
}
