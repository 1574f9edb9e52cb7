pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

Panel {
    id: root

    required property Round round
    property Demo demo
    property var pages: []
    readonly property bool waiting: round.waitingTitle !== ""

    signal playRequested
    signal scoresRequested
    signal mapRequested

    firstFocus: play

    lead: [
        PanelHeader {
            id: header

            title: root.title
            backIcon: "home"
            backText: qsTr("Home")

            onBackClicked: root.dismissed(Qt.Key_Back)

            Button {
                enabled: root.round.menu.recordsScores
                icon.name: "trophy"
                iconOnly: true
                text: qsTr("Scores")

                onClicked: root.scoresRequested()
            }
        },
        Pressable {
            id: demoFrame

            readonly property real room: root.leadRoom - header.height - hint.height - 2 * Theme.gap
                - (root.pages.length > 0 ? pageRow.height + Theme.gap : 0)

            width: parent.width
            height: Math.floor(Math.max(80 * Theme.dp, Math.min(0.55 * width, room)))
            focusPolicy: Qt.NoFocus
            text: qsTr("Show how to play")

            onClicked: root.demo.play()
        },
        Label {
            id: hint

            width: parent.width
            height: 36 * Theme.dp
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            text: root.demo ? root.demo.hint : ""
            font.pixelSize: 15 * Theme.dp
        },
        Row {
            id: pageRow

            visible: root.pages.length > 0
            spacing: Theme.gap

            Repeater {
                model: root.pages

                Button {
                    required property Page modelData

                    width: (root.columnWidth + Theme.gap) / root.pages.length - Theme.gap
                    icon.name: modelData.icon
                    text: modelData.title

                    onClicked: modelData.open()
                }
            }
        }
    ]

    Keys.onReturnPressed: play.activate()
    Keys.onEnterPressed: play.activate()

    onDemoChanged: {
        if (demo)
            demo.parent = demoFrame;
    }

    Repeater {
        model: root.round.menu

        Item {
            id: row

            required property int index
            required property string name
            required property var labels
            required property int picked
            required property bool mapped
            required property string twist

            width: root.columnWidth
            height: mapped ? Theme.target : picker.implicitHeight
            visible: mapped || (labels.length > 1 && !twist)

            Picker {
                id: picker

                anchors.fill: parent
                visible: !row.mapped
                roomy: row.index === 0 && root.height > 720 * Theme.dp
                name: row.name
                labels: row.labels
                picked: row.picked

                onChosen: option => root.round.menu.pick(row.index, option)
            }

            StageButton {
                anchors.fill: parent
                visible: row.mapped
                journey: root.round.journey

                onClicked: root.mapRequested()
            }
        }
    }

    Label {
        width: parent.width
        // Takes up the rows that this mode lacks, so that nothing moves under the thumb.
        height: 18 * Theme.dp + root.round.menu.spareRows * (Theme.target + Theme.gap)
        horizontalAlignment: Text.AlignHCenter
        text: root.round.menu.detail
        color: Theme.dimText
        font.pixelSize: Theme.smallText
    }

    Label {
        width: parent.width
        height: 20 * Theme.dp
        horizontalAlignment: Text.AlignHCenter
        text: !root.round.menu.recordsScores ? qsTr("No score is kept") : root.round.scores.best > 0 ? qsTr("Best %1").arg(root.round.scores.best) : ""
        color: Theme.gold
    }

    Row {
        spacing: Theme.gap

        Button {
            id: play

            width: root.waiting ? root.columnWidth - fresh.width - Theme.gap : root.columnWidth
            primary: true
            icon.name: root.waiting ? "" : "play"
            text: root.waiting ? qsTr("Continue · %1").arg(root.round.waitingScore) : qsTr("Play")
            detail: root.round.waitingTitle

            onClicked: root.waiting ? root.round.resume() : root.round.play()
        }

        Button {
            id: fresh

            width: 100 * Theme.dp
            height: play.height
            visible: root.waiting
            text: qsTr("New round")

            onClicked: root.playRequested()
        }
    }
}
