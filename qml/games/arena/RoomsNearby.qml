pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The rooms on this network. A tap asks to be let in.
Column {
    id: root

    required property ArenaLink link
    property alias searching: nearby.active

    visible: searching

    ArenaNearby {
        id: nearby
    }

    Shelf {
        id: rooms

        width: parent.width
        count: nearby.rooms.length
        mostRows: 3
        delegate: Button {
            id: door

            required property int index
            readonly property var room: nearby.rooms[rooms.first + index]

            width: rooms.cellWidth
            color: "#1f7a57"
            icon.name: "host"
            text: fitted.elidedText
            detail: room?.detail ?? ""

            onClicked: root.link.ask(room.url)

            TextMetrics {
                id: fitted

                text: door.room?.name ?? ""
                elide: Text.ElideRight
                elideWidth: door.width - Theme.target
                font.family: Theme.fontFamily
                font.pixelSize: Theme.bodyText
            }
        }
    }

    Rectangle {
        width: parent.width
        height: Theme.target
        visible: rooms.count === 0
        radius: Theme.radius
        color: "transparent"
        border.color: Theme.raised

        Label {
            anchors.fill: parent
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Looking for rooms nearby…")
            color: Theme.dimText
            font.pixelSize: Theme.smallText
        }
    }
}
