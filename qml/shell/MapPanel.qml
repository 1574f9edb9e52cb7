pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The journey, a world at a time, and what the picked stage asks for.
Panel {
    id: root

    required property Round round
    required property string gameId
    readonly property JourneyMap journey: round.journey
    readonly property var worlds: journey.worlds
    readonly property var stages: worlds.reduce((all, world) => all.concat(world.stages), [])
    // A locked stage can be looked at, while the round stays with the last open one.
    property int viewed: journey.stage
    readonly property var stage: stages[viewed - 1]
    readonly property bool locked: viewed !== journey.stage

    signal playRequested

    function view(number: int): void {
        if (stages[number - 1].open)
            round.menu.pickStage(number);
        viewed = number;
    }

    // At the stage that is next, or else the first that has a star to give.
    function viewWorld(index: int): void {
        const own = worlds[index].stages;
        view((own.find(each => each.number === journey.next) ?? own.find(each => each.stars < 3) ?? own[0]).number);
    }

    title: qsTr("Map")
    firstFocus: play

    lead: [
        PanelHeader {
            title: root.title

            onBackClicked: root.dismissed(Qt.Key_Back)

            IconCount {
                y: (Theme.target - height) / 2
                icon: "star"
                count: root.journey.stars
                text: qsTr("Stars")
                color: Theme.gold
            }
        },
        Row {
            id: tabs

            visible: root.worlds.length > 1

            Repeater {
                model: root.worlds.length

                WorldTab {
                    required property int index

                    width: root.columnWidth / root.worlds.length
                    world: root.worlds[index]
                    checked: index + 1 === root.stage.world

                    onClicked: root.viewWorld(index)
                }
            }
        },
        WorldMap {
            width: parent.width
            height: Math.floor(Math.max(156 * Theme.dp, Math.min(1.4 * width, root.leadRoom - (tabs.visible ? 2 : 1) * (Theme.target + Theme.gap))))
            journey: root.journey
            gameId: root.gameId
            world: root.worlds[root.stage.world - 1]
            picked: root.viewed

            onChosen: number => root.view(number)
            onPlayRequested: root.playRequested()
        }
    ]

    Column {
        width: parent.width

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: `${root.viewed} · ${root.stage.name}`
            font.pixelSize: 22 * Theme.dp
        }

        Label {
            width: parent.width
            height: 36 * Theme.dp
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            text: root.stage.idea
            color: Theme.dimText
            font.pixelSize: Theme.smallText
        }
    }

    TaskList {
        tasks: root.locked ? [] : root.journey.tasks
        marks: root.journey.owned

        Label {
            anchors.fill: parent
            anchors.margins: Theme.gap
            visible: root.locked
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Win stage %1 to open it").arg(root.viewed - 1)
        }
    }

    Button {
        id: play

        width: parent.width
        primary: true
        icon.name: root.locked ? "back" : "play"
        text: root.locked ? qsTr("To stage %1").arg(root.journey.next) : qsTr("Play")
        detail: !root.locked && root.round.scores.best > 0 ? qsTr("Best %1").arg(root.round.scores.best) : ""

        onClicked: root.locked ? root.view(root.journey.next) : root.playRequested()
    }
}
