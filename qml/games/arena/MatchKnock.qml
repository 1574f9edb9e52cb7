import QtQuick
import Thumbcade
import Thumbcade.Controls

// A request to join during a match: for a few seconds, and again whenever the host's hands are free.
Item {
    id: root

    required property ArenaParty party
    required property Round round
    required property bool listening
    required property bool handsFree
    readonly property bool paused: round.state === Round.Paused

    visible: listening && party.asker !== "" && round.running

    // Clear of the scores: between the thumbs, or under the leaders.
    Knock {
        id: knock

        x: Theme.landscape || root.paused ? (root.width - width) / 2 : root.width - Platform.rightInset - width - Theme.gap
        y: root.paused ? Platform.topInset
            : Theme.landscape ? root.height - Platform.bottomInset - height - Theme.gap / 2
            : Platform.topInset + Math.max(112 * Theme.dp, 0.19 * root.height) + 1.5 * Theme.gap
        width: 232 * Theme.dp
        visible: fresh.running || root.handsFree || root.paused
        party: root.party
        inMatch: true
    }

    // Beside the pause button.
    Button {
        x: root.width - Platform.rightInset - 2 * width - 1.5 * Theme.gap
        y: Platform.topInset + Theme.gap
        visible: !knock.visible
        focusPolicy: Qt.NoFocus
        color: Theme.gold
        textColor: Theme.ink
        icon.name: "join"
        iconOnly: true
        text: qsTr("%1 asks to join").arg(root.party.asker)

        onClicked: fresh.restart()
    }

    Timer {
        id: fresh

        interval: 10000
    }

    Connections {
        function onKnocked(): void {
            fresh.restart();
            Sound.play("shell/count");
        }

        target: root.party
        enabled: root.listening
    }
}
