import QtQuick
import Thumbcade.Controls

// One person in a room: their snake's head, badged for the host, their name, team, award and
// wins, and whether they are ready.
Rectangle {
    id: root

    // One of ArenaParty.people.
    required property var person
    property bool pickable: false
    // Picking them changes their skin.
    property bool dressing: false
    property bool tallied: false

    signal picked

    height: Theme.target
    radius: Theme.radius
    color: button.down ? Theme.raised : Theme.well
    border.color: person?.team ? person.tint : Theme.raised
    border.width: person?.team || pickable ? 2 * Theme.dp : 0

    Art {
        id: head

        x: Theme.gap / 2
        y: (parent.height - height) / 2 - 2 * Theme.dp
        width: Math.round(32 * Theme.dp)
        height: width
        name: "arena/head"
        color: root.person?.tint ?? "white"

        Rectangle {
            objectName: "hostBadge"
            x: -2 * Theme.dp
            y: -2 * Theme.dp
            width: 17 * Theme.dp
            height: width
            visible: root.person?.host ?? false
            radius: width / 2
            color: Theme.raised

            Icon {
                anchors.centerIn: parent
                width: Math.round(12 * Theme.dp)
                icon: "host"
            }
        }

        Rectangle {
            x: 0.5 * head.width
            y: 0.6 * head.height
            width: 18 * Theme.dp
            height: width
            visible: root.person?.ready ?? false
            radius: width / 2
            color: "#1f9d61"
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("%1 is ready").arg(root.person?.name ?? "")

            Icon {
                anchors.centerIn: parent
                width: Math.round(12 * Theme.dp)
                icon: "check"
            }
        }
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
            text: [root.person?.award, root.person?.team].filter(Boolean).join(" · ") || (root.dressing ? qsTr("Change skin") : "")
            color: root.person?.team ? root.border.color : Theme.dimText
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
        text: root.dressing ? qsTr("Change skin") : qsTr("Manage %1").arg(root.person?.name ?? "")

        onClicked: root.picked()

        FocusRing {}
    }
}
