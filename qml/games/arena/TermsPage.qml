pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The host's choices for the next match.
Page {
    id: root

    required property ArenaParty party

    title: qsTr("Next match")

    intro: [
        Label {
            width: parent.width
            height: 3 * 20 * Theme.dp
            visible: !knock.visible
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            fontSizeMode: Text.FixedSize
            text: root.party.goal
            color: Theme.dimText
            font.pixelSize: 15 * Theme.dp
        },
        Knock {
            id: knock

            width: parent.width
            party: root.party
        }
    ]

    Repeater {
        model: root.party.options.length

        Picker {
            required property int index
            readonly property var option: root.party.options[index]

            width: root.columnWidth
            name: option.name
            labels: option.labels
            picked: option.picked
            stepping: true

            onChosen: value => root.party.choose(index, value)
        }
    }

    Button {
        width: parent.width
        primary: true
        icon.name: "check"
        text: qsTr("Done")

        onClicked: root.shown = false
    }
}
