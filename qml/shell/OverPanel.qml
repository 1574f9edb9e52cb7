pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

Panel {
    id: root

    required property Round round
    required property string gameId
    // The one of the game's pages that is offered here, if any.
    property Page page
    // Taken when the round ends, so that the panel does not change while it fades out.
    property bool won: false
    property bool lost: false
    property bool failed: false
    property bool timeUp: false
    property bool hasNext: false
    property bool endsJourney: false
    property string cause
    property var marks: []
    property var tasks: []
    property var following: ({})
    property bool record: false
    property int rank: 0
    property var stats: []
    property bool greeted: false
    readonly property bool leadsOn: hasNext || endsJourney
    readonly property bool staged: marks.length > 0
    readonly property bool festive: won || (record && !failed)
    readonly property int exits: 2 + (leadsOn ? 1 : 0) + (round.menu.recordsScores ? 1 : 0)

    signal scoresRequested
    signal mapRequested
    signal onwardRequested

    component Exit: Button {
        width: (root.columnWidth + Theme.gap) / root.exits - Theme.gap
        height: Theme.target + Theme.gap
        iconOnly: true
        detail: text

        Accessible.description: ""
    }

    title: won ? (staged ? qsTr("Stage clear!") : qsTr("You win!")) : timeUp ? qsTr("Time is up!")
        : failed ? qsTr("Stage failed") : lost ? qsTr("Game over") : qsTr("Round ended")
    firstFocus: retry

    lead: [
        Tally {
            id: tally

            heading: root.title
            round: root.round
            cause: root.cause
            won: root.won
            record: root.record
            remark: root.rank > 1 ? qsTr("No. %1").arg(root.rank) : ""
            compact: root.staged
            aside: Hero {
                id: hero

                width: Math.round(100 * Theme.dp)
                visible: root.round.journey.mostStars > 0
                gameId: root.gameId
                cheers: root.festive
                slumps: root.lost || root.failed
            }

            StarShow {
                id: stars

                anchors.horizontalCenter: parent.horizontalCenter
                topPadding: Theme.gap / 2
                visible: root.staged && root.won
                count: root.marks.filter(mark => mark.met).length
            }
        },
        StatRow {
            visible: !root.staged
            stats: root.stats
        }
    ]

    overlay: Celebration {
        id: confetti

        anchors.fill: parent
    }

    Accessible.description: tally.summary

    onShownChanged: {
        if (!shown || greeted)
            return;
        greeted = true;
        stars.play();
        hero.play();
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
            root.cause = root.round.causeOfLoss();
            root.won = root.round.won;
            root.lost = root.round.lost;
            root.failed = root.round.failed;
            root.record = root.round.ahead && root.rank === 1;
            root.timeUp = root.round.timeUp;
            root.hasNext = root.round.hasNext;
            root.endsJourney = root.round.endsJourney;
            root.following = root.round.journey.following();
            root.tasks = root.round.journey.tasks;
            root.marks = root.round.journey.marks();
            root.greeted = false;
        }

        target: root.round
    }

    TaskList {
        visible: root.staged
        tasks: root.tasks
        marks: root.marks
    }

    StagePreview {
        visible: root.hasNext && !!root.following.number
        stage: root.following
    }

    Row {
        spacing: Theme.gap

        Button {
            id: retry

            width: root.columnWidth - (root.page ? pageButton.width + Theme.gap : 0)
            primary: true
            icon.name: root.leadsOn ? "play" : "restart"
            text: root.hasNext ? qsTr("Next stage") : root.endsJourney ? qsTr("Continue") : root.failed ? qsTr("Try again") : qsTr("Play again")

            onClicked: root.leadsOn ? root.onwardRequested() : root.round.play()
        }

        Exit {
            id: pageButton

            width: Theme.target + Theme.gap
            visible: !!root.page
            icon.name: root.page ? root.page.icon : ""
            text: root.page ? root.page.title : ""

            onClicked: root.page.open()

            Rectangle {
                anchors.right: parent.right
                y: Theme.gap - height
                width: pay.width + 1.5 * Theme.gap
                height: 22 * Theme.dp
                visible: !!root.page && root.page.earned > 0
                radius: height / 2
                color: Theme.gold

                IconCount {
                    id: pay

                    anchors.centerIn: parent
                    icon: "coin"
                    prefix: "+"
                    count: root.page ? root.page.earned : 0
                    text: qsTr("Coins")
                    color: Theme.ink
                    size: 15 * Theme.dp
                }
            }
        }
    }

    Row {
        spacing: Theme.gap

        Exit {
            visible: root.leadsOn
            icon.name: "restart"
            text: qsTr("Restart")

            onClicked: root.round.play()
        }

        Exit {
            icon.name: root.staged ? "map" : "modes"
            text: root.staged ? qsTr("Map") : qsTr("Modes")

            onClicked: root.staged ? root.mapRequested() : root.round.chooseMode()
        }

        Exit {
            visible: root.round.menu.recordsScores
            icon.name: "trophy"
            text: qsTr("Scores")

            onClicked: root.scoresRequested()
        }

        Exit {
            icon.name: "home"
            text: qsTr("Home")

            onClicked: root.dismissed(Qt.Key_Back)
        }
    }
}
