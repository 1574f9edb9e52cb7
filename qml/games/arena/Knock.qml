pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

// Somebody asks to join, and the host answers with one tap.
Rectangle {
    id: root

    required property ArenaParty party
    // Over a match it leaves the focus to the game, and has keys of its own.
    property bool inMatch: false

    objectName: "knock"
    height: Theme.target + Theme.gap
    visible: party.asker !== ""
    radius: Theme.radius + Theme.gap / 2
    color: Qt.alpha(Theme.well, 0.85)
    border.color: Theme.gold
    border.width: 2 * Theme.dp

    Column {
        x: 1.5 * Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: buttons.x - x - Theme.gap / 2

        Label {
            width: parent.width
            elide: Text.ElideRight
            fontSizeMode: Text.FixedSize
            text: root.party.asker
            color: Theme.gold
        }

        Label {
            width: parent.width
            text: qsTr("asks to join")
            font.pixelSize: 13 * Theme.dp
        }
    }

    Row {
        id: buttons

        x: parent.width - width - y
        y: Theme.gap / 2
        spacing: Theme.gap / 2

        Answer {
            icon.name: "close"
            text: qsTr("Decline")
            keys: "Ctrl+N"

            onClicked: root.party.answer(false)
        }

        Answer {
            color: "#1f9d61"
            icon.name: "check"
            text: qsTr("Let in")
            keys: "Ctrl+Y"

            onClicked: root.party.answer(true)
        }
    }

    component Answer: Button {
        id: answer

        property string keys

        iconOnly: true
        focusPolicy: root.inMatch ? Qt.NoFocus : Qt.TabFocus
        detail: root.inMatch && InputWatch.device !== InputWatch.Touch ? keys : ""

        Shortcut {
            sequence: answer.keys
            enabled: root.inMatch && root.visible

            onActivated: answer.activate()
        }
    }
}
