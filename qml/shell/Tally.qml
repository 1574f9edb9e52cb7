import QtQuick
import Thumbcade
import Thumbcade.Controls

// The head of the pause and over panels: a heading, the mode, the score and the best.
Column {
    id: root

    required property Round round
    property alias heading: headingLabel.text
    // Takes the place of the mode.
    property string cause
    property bool won: false
    property bool record: false
    // Follows the best score.
    property string remark
    // Stands above the score, which gives it room.
    default property alias middle: middleColumn.data
    // Stands beside it all.
    property alias aside: asideRow.data
    property bool compact: false
    readonly property int bestScore: round.scores.best
    // For screen readers.
    readonly property string summary: (cause ? `${cause}. ` : "") + (best.visible ? `${score.text}. ${best.text}` : score.text)

    width: parent.width
    topPadding: Theme.gap
    bottomPadding: Theme.gap

    component Line: Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
    }

    Row {
        Row {
            id: asideRow

            anchors.verticalCenter: parent.verticalCenter
        }

        Column {
            anchors.verticalCenter: parent.verticalCenter
            width: root.width - asideRow.width

            Line {
                id: headingLabel

                font.pixelSize: Theme.titleText
                color: root.won ? Theme.gold : Theme.text
            }

            Line {
                text: root.cause || root.round.title
                color: root.cause ? "#ff9aa8" : Theme.dimText
                font.pixelSize: root.cause ? Theme.bodyText : Theme.smallText
                wrapMode: Text.Wrap
                fontSizeMode: Text.FixedSize
            }

            Column {
                id: middleColumn

                width: parent.width
            }

            Line {
                id: score

                // Laid out only while it shows: a score can change in every frame of play.
                visible: root.round.menu.recordsScores || root.round.score > 0
                text: !visible ? "" : root.compact ? qsTr("Score %1").arg(root.round.score) : root.round.score
                font.pixelSize: root.compact ? 24 * Theme.dp : 1.2 * Theme.hugeText
                color: root.won || root.record ? Theme.gold : Theme.accent
            }

            Line {
                id: best

                // A first score has nothing to be compared with.
                visible: root.round.menu.recordsScores && (root.record || (root.bestScore > 0 && root.bestScore !== root.round.score))
                text: root.record ? qsTr("New record!") : qsTr("Best %1").arg(root.bestScore) + (root.remark ? `  ·  ${root.remark}` : "")
                color: Theme.gold
            }
        }
    }
}
