import QtQuick
import Thumbcade.Controls

// Asks before an unfinished round is ended, so that no stray tap can end one.
Panel {
    id: root

    // Another round starts at once.
    property bool restarting: false

    signal confirmed

    function ask(restart: bool): void {
        restarting = restart;
        shown = true;
    }

    title: restarting ? qsTr("Start a new round?") : qsTr("End this round?")
    firstFocus: keep

    lead: [
        Label {
            width: parent.width
            topPadding: Theme.gap
            horizontalAlignment: Text.AlignHCenter
            text: root.title
            font.pixelSize: Theme.titleText
        },
        Label {
            width: parent.width
            bottomPadding: Theme.gap
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            fontSizeMode: Text.FixedSize
            text: qsTr("The paused round ends here. You keep all that it has earned.")
            color: Theme.dimText
        }
    ]

    onDismissed: shown = false

    Button {
        width: parent.width
        weighty: true
        color: "#b8294d"
        icon.name: root.restarting ? "restart" : "flag"
        text: root.restarting ? qsTr("Start again") : qsTr("End it")

        onClicked: {
            root.confirmed();
            root.shown = false;
        }
    }

    Button {
        id: keep

        width: parent.width
        primary: true
        icon.name: "back"
        text: qsTr("Cancel")

        onClicked: root.shown = false
    }
}
