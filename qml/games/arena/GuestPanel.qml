import QtQuick
import Thumbcade
import Thumbcade.Controls

// What the host can do with one person.
QuestionPanel {
    id: root

    required property ArenaParty party
    property int seat: -1
    readonly property var person: Array.from(party.people).find(each => each.seat === seat)

    function ask(about: var): void {
        seat = about.seat;
        title = about.name;
        shown = true;
    }

    text: qsTr("Once you remove a player, everyone new has to ask to join.")
    action: qsTr("Remove")
    icon: "close"

    alternatives: [
        Knock {
            width: parent.width
            party: root.party
        },
        Button {
            width: parent.width
            visible: root.party.picksTeams
            icon.name: "flag"
            text: qsTr("Switch team")

            onClicked: {
                root.party.switchTeam(root.seat);
                root.shown = false;
            }
        }
    ]

    onConfirmed: party.remove(seat)
    // Or their seat's next holder would be removed in their place.
    onPersonChanged: {
        if (!person)
            shown = false;
    }
}
