import QtQuick
import Thumbcade
import Thumbcade.Controls

Panel {
    id: root

    required property Round round
    // Taken when the round ends, so that the panel does not change while it fades out.
    property bool won: false
    property bool lost: false
    property bool failed: false
    property bool timeUp: false
    property bool hasNext: false
    property bool record: false
    property int rank: 0
    property var stats: []
    property bool greeted: false
    readonly property bool festive: won || (record && !failed)

    signal scoresRequested

    title: won ? qsTr("You win!") : failed ? qsTr("Level failed") : lost ? qsTr("Game over")
        : timeUp ? qsTr("Time is up!") : qsTr("Round ended")
    firstFocus: retry

    lead: [
        Tally {
            id: tally

            heading: root.title
            round: root.round
            won: root.won
            record: root.record
            remark: root.rank > 1 ? qsTr("No. %1").arg(root.rank) : ""
        },
        StatRow {
            stats: root.stats
        }
    ]

    overlay: Confetti {
        id: confetti

        anchors.fill: parent
    }

    Accessible.description: tally.summary

    onShownChanged: {
        if (!shown || greeted)
            return;
        greeted = true;
        Qt.callLater(Platform.announce, root); // qmllint disable type
        if (festive) {
            Sound.play("shell/record");
            confetti.start();
        } else {
            Sound.play("shell/over");
        }
    }

    Connections {
        function onEnded(): void {
            root.rank = root.round.rank;
            root.stats = root.round.stats();
            root.won = root.round.won;
            root.lost = root.round.lost;
            root.failed = root.round.failed;
            root.record = root.round.ahead && root.rank === 1;
            root.timeUp = root.round.timeUp;
            root.hasNext = root.round.hasNext;
            root.greeted = false;
        }

        target: root.round
    }

    Button {
        id: retry

        width: parent.width
        primary: true
        icon.name: root.hasNext ? "play" : "restart"
        text: root.hasNext ? qsTr("Next level") : root.failed ? qsTr("Try again") : qsTr("Play again")

        onClicked: root.hasNext ? root.round.playNext() : root.round.play()
    }

    Row {
        spacing: Theme.gap

        Button {
            width: (root.columnWidth - Theme.gap) / 2
            visible: root.hasNext
            icon.name: "restart"
            text: qsTr("Restart")

            onClicked: root.round.play()
        }

        Button {
            width: root.hasNext ? (root.columnWidth - Theme.gap) / 2 : root.columnWidth
            icon.name: "modes"
            text: qsTr("Modes")

            onClicked: root.round.chooseMode()
        }
    }

    Row {
        spacing: Theme.gap

        Button {
            width: (root.columnWidth - Theme.gap) / 2
            icon.name: "home"
            text: qsTr("Home")

            onClicked: root.dismissed(Qt.Key_Back)
        }

        Button {
            width: (root.columnWidth - Theme.gap) / 2
            enabled: root.round.menu.recordsScores
            icon.name: "trophy"
            text: qsTr("Top ten")

            onClicked: root.scoresRequested()
        }
    }
}
