pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The way into a room, its lobby and its results. It steps aside while the match is on.
Page {
    id: root

    required property ArenaGame game
    required property Round round
    property bool hosting: false
    readonly property ArenaLink link: game.link
    readonly property int phase: link.phase
    readonly property bool seated: phase >= ArenaLink.Lobby
    // The visit to a room began on this page, and has not been left.
    property bool visiting: false

    function enter(): void {
        Settings.playerName = nameField.text;
        if (hosting)
            link.host();
        else if (link.join(address.text))
            Settings.joinAddress = address.text;
    }

    // Brings the round into line with the room, as soon as the round allows.
    function follow(): void {
        if (!visiting || round.locked)
            return;
        if (phase !== ArenaLink.Results || !round.running)
            round.chooseMode();
        shown = phase !== ArenaLink.Playing;
        if (phase === ArenaLink.Playing)
            round.play();
        else
            takeFocus();
    }

    firstFocus: seated || hosting ? go : address.input

    onOpened: {
        visiting = true;
        if (hosting)
            enter();
    }
    onDismissed: {
        link.leave();
        visiting = false;
        shown = false;
    }
    onPhaseChanged: follow()
    Component.onCompleted: {
        if (hosting || round.invitation === "")
            return;
        address.text = round.invitation;
        open();
        enter();
    }

    intro: [
        Label {
            objectName: "joinCode"
            width: parent.width
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            text: root.link.joinCode
            color: Theme.gold
            font.pixelSize: 40 * Theme.dp
        },
        Label {
            width: parent.width
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            fontSizeMode: Text.FixedSize
            text: root.link.trouble || (root.link.joinCode ? qsTr("Friends on this network choose Join, and type this code.")
                : root.seated ? "" : qsTr("Type the code on the host's screen, or a server's address."))
            color: root.link.trouble ? "#ff9aa8" : Theme.dimText
            font.pixelSize: 15 * Theme.dp
        },
        TextField {
            id: nameField

            width: parent.width
            name: qsTr("Your name")
            text: Settings.playerName
            maximumLength: 16

            onEdited: Settings.playerName = text
            onAccepted: root.takeFocus()
        }
    ]

    Connections {
        function onLockedChanged(): void {
            if (root.phase !== ArenaLink.Results)
                root.follow();
        }

        target: root.round
    }

    TextField {
        id: address

        width: parent.width
        visible: !root.hosting && !root.seated
        name: qsTr("Join code or address")
        text: Settings.joinAddress
        maximumLength: 300

        onAccepted: root.enter()
    }

    Leaders {
        objectName: "results"
        anchors.horizontalCenter: parent.horizontalCenter
        visible: root.phase === ArenaLink.Results && root.game.stage.secondsLeft === 0
        rowHeight: 19 * Theme.dp
        roster: root.game.stage.leaders
    }

    Flow {
        width: parent.width
        visible: root.phase === ArenaLink.Lobby

        Repeater {
            model: root.link.people

            Guest {
                width: root.columnWidth / 2
            }
        }
    }

    Label {
        width: parent.width
        visible: root.seated
        horizontalAlignment: Text.AlignHCenter
        text: root.link.reconnecting ? qsTr("Reconnecting…") : qsTr("People here: %1. Bots fill the rest.").arg(root.link.headCount)
        color: Theme.dimText
        font.pixelSize: Theme.smallText
    }

    Button {
        id: go

        width: parent.width
        enabled: root.seated ? root.link.leads : root.phase === ArenaLink.Offline
        primary: true
        text: {
            if (root.seated)
                return !root.link.leads ? qsTr("Waiting for the host") : root.phase === ArenaLink.Results ? qsTr("Rematch") : qsTr("Start");
            return root.phase === ArenaLink.Connecting ? qsTr("Connecting…") : root.hosting ? qsTr("Try again") : qsTr("Connect");
        }

        onClicked: root.seated ? root.link.start() : root.enter()
        onEnabledChanged: {
            if (enabled && root.seated)
                forceActiveFocus();
        }
    }
}
