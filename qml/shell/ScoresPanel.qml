pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The best of every mode and nearby stage that has been played, and the top ten of the one that is picked.
Panel {
    id: root

    required property Round round
    readonly property var bests: visible ? round.bests() : []

    title: qsTr("Scores")
    firstFocus: header.backButton

    component Heading: Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        color: Theme.dimText
        font.pixelSize: Theme.smallText
    }

    lead: [
        PanelHeader {
            id: header

            title: root.title

            onBackClicked: root.dismissed(Qt.Key_Back)
        },
        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.round(72 * Theme.dp)
            visible: root.bests.length === 0
            icon: "trophy"
            color: Theme.gold
        },
        Column {
            width: parent.width

            ScoreRow {
                visible: root.round.journey.stars > 0
                text: qsTr("Stars")
                figure: `${root.round.journey.stars} / ${root.round.journey.mostStars}`
                golden: true
            }

            Repeater {
                model: root.bests

                ScoreRow {
                    required property int index
                    required property var modelData

                    text: modelData.title
                    figure: modelData.points
                    golden: true
                    color: index % 2 === 0 ? Theme.well : "transparent"
                }
            }
        }
    ]

    Heading {
        text: qsTr("Top ten: %1").arg(root.round.title)
    }

    Heading {
        visible: root.round.scores.best === 0
        bottomPadding: Theme.gap
        text: qsTr("No score yet")
        color: Theme.text
        font.pixelSize: Theme.bodyText
    }

    Column {
        width: parent.width

        Repeater {
            model: root.visible ? root.round.scores : null

            ScoreRow {
                required property int index
                required property int points
                required property string date
                readonly property bool latest: root.round.state === Round.Over && root.round.rank === index + 1

                visible: points > 0
                text: `${index + 1} · ${latest ? qsTr("Just now") : date}`
                figure: points
                golden: index === 0
                color: latest ? Theme.raised : index % 2 === 0 ? Theme.well : "transparent"
            }
        }
    }
}
