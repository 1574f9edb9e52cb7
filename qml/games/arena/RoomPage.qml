pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The way into a room, its lobby and its results. It steps aside while the match is on.
Page {
    id: root

    required property ArenaGame game
    required property Round round
    property alias hosting: lobby.hosting
    readonly property ArenaLink link: game.link
    readonly property ArenaParty party: link.party
    readonly property bool results: link.phase === ArenaLink.Results
    readonly property bool won: party.won
    readonly property bool asked: party.asker !== ""
    readonly property bool covered: terms.shown || guestPanel.shown || leaving.shown

    function uncover(): void {
        terms.shown = guestPanel.shown = leaving.shown = false;
    }

    heading: results ? qsTr("Results") : lobby.seated ? qsTr("Room") : title
    enabled: shown && !covered
    opacity: enabled ? 1 : 0
    // A phone's keyboard would hide the rooms nearby.
    firstFocus: lobby.needsAddress && Qt.platform.os !== "android" ? address.input : go
    leaveWarning: hosting && link.joinCode && party.people.length > 1 ? qsTr("You are the host, so the room ends for your friends too.") : ""

    onOpened: lobby.open()
    onLeaveRefused: leaving.shown = true
    onClosed: lobby.close()
    onWonChanged: {
        if (won && lobby.isOpen)
            celebration.start();
    }
    Component.onCompleted: lobby.acceptInvitation()

    overlay: Celebration {
        id: celebration

        anchors.fill: parent
    }

    intro: [
        Podium {
            objectName: "results"
            width: parent.width
            visible: root.results
            party: root.party
        },
        Label {
            objectName: "joinCode"
            width: parent.width
            visible: text !== "" && !(root.results && root.asked)
            horizontalAlignment: Text.AlignHCenter
            text: root.link.joinCode
            color: root.results ? Theme.dimText : Theme.gold
            font.pixelSize: root.results ? Theme.smallText : 40 * Theme.dp
            // Or the tail of a Q hides under the next letter.
            font.kerning: false
            font.letterSpacing: Theme.dp
        },
        Knock {
            width: parent.width
            party: root.party
        },
        Label {
            width: parent.width
            visible: text !== "" && !root.asked && !root.results
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            fontSizeMode: Text.FixedSize
            text: root.link.error || (root.link.joinCode ? qsTr("Friends on this network choose Join, then tap your room or type this code.")
                : lobby.seated ? root.party.leading ? "" : root.party.goal
                : lobby.action === ArenaLobby.Asking ? root.link.timeLeft ? qsTr("The host has been asked. Their match has %1 left.").arg(root.link.timeLeft) : qsTr("The host has been asked to let you in.")
                : root.hosting ? "" : qsTr("Tap a room nearby, or type a host's code or a server's address."))
            color: root.link.error ? "#ff9aa8" : Theme.dimText
            font.pixelSize: 15 * Theme.dp
        },
        TextField {
            width: parent.width
            visible: !root.results
            name: qsTr("Your name")
            value: Settings.playerName
            maximumLength: 16

            onEdited: typed => Settings.playerName = typed.slice(0, maximumLength)
            onAccepted: root.takeFocus()
        }
    ]

    ArenaLobby {
        id: lobby

        link: root.link
        round: root.round

        onAddressAccepted: accepted => Settings.joinAddress = accepted
        onHideRequested: {
            root.shown = false;
            root.uncover();
        }
        onShowRequested: {
            root.shown = true;
            root.uncover();
            root.takeFocus();
        }
    }

    RoomsNearby {
        width: parent.width
        link: root.link
        searching: root.shown && lobby.action === ArenaLobby.Connect
    }

    TextField {
        id: address

        width: parent.width
        visible: lobby.needsAddress && lobby.action !== ArenaLobby.Asking
        name: qsTr("Join code or address")
        value: Settings.joinAddress
        maximumLength: 300
        inputMethodHints: Qt.ImhUrlCharactersOnly | Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase

        onEdited: typed => {
            value = typed;
            root.link.clearError();
        }
        onAccepted: lobby.act(value)
    }

    Shelf {
        id: guests

        width: parent.width
        count: root.party.people.length
        mostRows: root.results && !Theme.landscape && root.height < 740 * Theme.dp ? 2 : 3
        mostColumns: 2
        delegate: Guest {
            required property int index

            width: guests.cellWidth
            person: root.party.people[guests.first + index]
            dressing: !!person?.dresses
            pickable: dressing || (root.party.leading && (!person?.own || root.party.picksTeams))
            tallied: root.results

            onPicked: dressing ? root.link.changeSkin() : person.own ? root.party.switchTeam(person.seat) : guestPanel.ask(person)
        }
    }

    Button {
        objectName: "terms"
        width: parent.width
        visible: lobby.seated
        enabled: root.party.leading
        // It tells the guests what will be played.
        opacity: 1
        color: root.party.leading ? Theme.raised : Theme.surface
        icon.name: root.party.leading ? "settings" : ""
        text: root.party.mode
        detail: root.party.terms

        onClicked: terms.open()
    }

    Button {
        id: go

        width: parent.width
        enabled: lobby.canAct
        primary: lobby.action !== ArenaLobby.Asking
        text: root.link.reconnecting ? qsTr("Reconnecting…") : ({
            [ArenaLobby.Connect]: qsTr("Connect"),
            [ArenaLobby.Retry]: qsTr("Try again"),
            [ArenaLobby.Connecting]: qsTr("Connecting…"),
            [ArenaLobby.Asking]: qsTr("Stop asking"),
            [ArenaLobby.Ready]: qsTr("I'm ready"),
            [ArenaLobby.WaitForHost]: qsTr("Waiting for the host"),
            [ArenaLobby.Start]: qsTr("Start"),
            [ArenaLobby.Rematch]: qsTr("Rematch")
        })[lobby.action]
        detail: root.party.leading ? root.party.readiness : ""

        onClicked: lobby.act(address.value)
        onEnabledChanged: {
            if (enabled && lobby.seated)
                forceActiveFocus();
        }
    }

    // What stands over this page, or over the match.
    readonly property Item annex: Item {
        parent: root.parent
        anchors.fill: parent
        z: 1

        TermsPage {
            id: terms

            party: root.party
        }

        GuestPanel {
            id: guestPanel

            party: root.party
        }

        LeavePanel {
            id: leaving

            text: root.leaveWarning
            alternatives: Knock {
                width: parent.width
                party: root.party
            }

            onConfirmed: lobby.close()
        }

        MatchKnock {
            anchors.fill: parent
            listening: lobby.isOpen
            party: root.party
            round: root.round
            handsFree: !root.game.stage.alive
        }
    }
}
