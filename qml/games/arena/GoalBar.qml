pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// What is to be done and how far it has come; with teams, a tug of war between their scores.
Item {
    id: root

    required property ArenaStage stage
    // The words stay opaque when this fades.
    readonly property alias backing: backing
    readonly property int total: stage.blueScore + stage.redScore

    objectName: "goalBar"
    height: 28 * Theme.dp
    visible: stage.teams || stage.goal !== ""

    Rectangle {
        id: backing

        objectName: "goalBacking"
        anchors.fill: parent
        radius: Theme.radius - 6 * Theme.dp
        color: Qt.alpha(Theme.ink, 0.8)
    }

    Label {
        x: 4 * Theme.dp
        width: root.width - 2 * x
        height: gauge.y
        horizontalAlignment: Text.AlignHCenter
        style: Text.Outline
        styleColor: Theme.ink
        text: root.stage.goal
        color: Theme.gold
        font.pixelSize: 15 * Theme.dp
    }

    Repeater {
        model: root.stage.teams ? 2 : 0

        Label {
            required property int index

            x: gauge.x
            width: gauge.width
            height: gauge.y
            horizontalAlignment: index === 0 ? Text.AlignLeft : Text.AlignRight
            style: Text.Outline
            styleColor: Theme.ink
            text: index === 0 ? root.stage.blueScore : root.stage.redScore
            color: root.stage.tintOfTeam(index)
            Accessible.name: `${root.stage.nameOfTeam(index)} ${text}`
        }
    }

    Label {
        width: root.width
        height: gauge.y
        visible: root.stage.blueScore !== root.stage.redScore && root.width > 160 * Theme.dp
        horizontalAlignment: Text.AlignHCenter
        style: Text.Outline
        styleColor: Theme.ink
        text: root.stage.teamAhead ? qsTr("Ahead") : qsTr("Behind")
        font.pixelSize: 13 * Theme.dp
    }

    Gauge {
        id: gauge

        x: Theme.gap
        y: root.height - height - 3 * Theme.dp
        width: root.width - 2 * x
        value: root.stage.teams ? (root.stage.blueScore + 1) / (root.total + 2) : root.stage.goalShare
        text: qsTr("Progress")
        fill: root.stage.teams ? root.stage.tintOfTeam(0) : Theme.gold
        color: root.stage.teams ? root.stage.tintOfTeam(1) : "#40ffffff"
    }
}
