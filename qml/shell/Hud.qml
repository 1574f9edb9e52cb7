import QtQuick
import Thumbcade
import Thumbcade.Controls

// The live score, a stage's stars, and the pause button.
SafeFrame {
    id: root

    required property Round round
    required property GameView view

    visible: round.state !== Round.Begin

    Label {
        id: score

        x: Theme.gap
        width: root.view ? Math.min(root.view.scoreRoom, tracker.inTopRow ? tracker.x - x - Theme.gap : root.width) : 0
        height: Theme.target
        visible: !!root.view && !root.view.drawsOwnScore
        transformOrigin: Item.Left
        text: root.round.score
        color: pause.textColor
        font.pixelSize: 40 * Theme.dp
        Accessible.name: qsTr("Score %1").arg(root.round.score)

        onTextChanged: {
            if (visible && !Theme.calm)
                bump.restart();
        }

        NumberAnimation on scale {
            id: bump

            running: false
            from: 1.2
            to: 1
            duration: 160
        }
    }

    RecordBadge {
        // Under the pause button, if the score has only a narrow column.
        readonly property bool beside: score.width > 120 * Theme.dp && (!tracker.inTopRow || score.contentWidth + width + 3 * Theme.gap < tracker.x)

        x: beside ? score.x + score.contentWidth + Theme.gap : pause.x + (pause.width - width) / 2
        y: (Theme.target - height) / 2 + (beside ? 0 : Theme.target)
        visible: round.ahead && score.visible
        round: root.round
    }

    StarTracker {
        id: tracker

        readonly property bool inTopRow: visible && y < Theme.target

        x: root.view ? root.view.starsAt.x - root.x : 0
        y: root.view ? root.view.starsAt.y - root.y : 0
        width: root.view ? root.view.starsWidth : 0
        opacity: root.view ? root.view.starsOpacity : 1
        visible: root.round.state === Round.Playing && root.round.journey.stage > 0
        round: root.round
    }

    Button {
        id: pause

        anchors.right: parent.right
        focusPolicy: Qt.NoFocus
        icon.name: "pause"
        iconOnly: true
        text: qsTr("Pause")
        color: root.view ? root.view.hudFill : Theme.raised
        textColor: root.view ? root.view.hudInk : Theme.text

        onClicked: root.round.pause()

        Stock {
            width: Math.round(24 * Theme.dp)
            names: ["icons/pause"]
            colors: root.view ? root.view.hudInks : [Theme.text]
        }
    }
}
