pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The figures, which keep to the edges of the field and fade over danger. The goal and the map each
// have a place on the left and one between the thumbs, and change over with the window's shape.
SafeFrame {
    id: root

    required property ArenaStage stage
    required property Battlefield field
    required property bool staged
    required property bool running
    // Shown in place of the player's head.
    property string notice
    // A friend is behind the leaders.
    property bool seeThrough: false
    readonly property alias feed: feed
    readonly property rect leadersBox: Qt.rect(leaders.x, leaders.y, leaders.width, leaders.height)
    readonly property alias starsBox: stars
    readonly property real secondRow: Theme.target + Theme.gap / 2
    readonly property bool cramped: Math.min(width, height) < 340 * Theme.dp

    Binding {
        target: root.stage
        property: "leaderRows"
        value: Math.max(3, Math.floor((root.height * (Theme.landscape ? 0.4 : 0.19) - leaders.y) / leaders.rowHeight))
    }

    TimeLeft {
        id: clock

        seconds: root.stage.secondsLeft
    }

    GoalBar {
        id: goal

        // Between the score and the clock, so that a low window shows what is ahead.
        readonly property bool beside: Theme.landscape && root.stage.party

        x: beside ? clock.x - Theme.gap - width : Theme.landscape ? (root.width - width) / 2 : 0
        y: beside ? clock.y + (clock.height - height) / 2 : Theme.landscape ? root.height - height : root.secondRow
        width: Math.min(240 * Theme.dp, beside ? clock.x - 116 * Theme.dp : Theme.landscape ? root.width - 300 * Theme.dp : leaders.x - Theme.gap / 2)
        stage: root.stage
    }

    // The shell draws a stage's stars here.
    Item {
        id: stars

        x: leaders.x - (Theme.landscape ? Theme.target + Theme.gap : 0)
        y: Theme.landscape ? 0 : root.secondRow
        width: leaders.width
        height: Theme.target
        visible: root.staged
    }

    Row {
        id: counts

        x: Theme.gap
        y: root.secondRow + (goal.visible && !Theme.landscape ? goal.height + Theme.gap / 2 : 0)
        spacing: Theme.gap

        IconCount {
            icon: "skull"
            count: root.stage.kills
            text: qsTr("Kills")
        }

        IconCount {
            visible: root.staged || count > 0
            icon: "heart"
            count: root.stage.lives
            text: qsTr("Lives")
            color: "#ff7d9c"
        }

        IconCount {
            visible: count > 0
            icon: "heart"
            count: root.stage.spareLives
            text: qsTr("Spare lives")
            color: "#ff7d9c"
        }
    }

    Art {
        id: map

        x: Theme.landscape ? 0 : (root.width - width) / 2
        y: Theme.landscape ? counts.y + 26 * Theme.dp : root.height - height
        width: Math.round((root.cramped ? 58 : 72) * Theme.dp)
        height: width
        name: "arena/map"

        Crowd {
            anchors.fill: parent
            source: root.stage.map
            sheet: ":/art/arena/sprites.svg"
            zoom: 0.47 * width
        }
    }

    // On a phone that lies on its side, the stick is right below the map.
    KillFeed {
        id: feed

        x: Theme.landscape ? map.x + map.width + Theme.gap / 2 : 0
        y: counts.y + 26 * Theme.dp
        most: root.cramped || root.staged ? 1 : 2
        stage: root.stage
        running: root.running
    }

    Leaders {
        id: leaders

        x: root.width - width
        y: Math.max(root.secondRow, root.staged ? stars.y + stars.height : 0)
        visible: root.stage.contest
        roster: root.stage.leaders
    }

    Repeater {
        model: [goal.backing, clock, stars, map, feed, leaders]

        Lookout {
            required property Item modelData

            enabled: root.running
            field: root.field
            target: modelData
            forced: modelData === leaders && root.seeThrough
        }
    }

    Label {
        objectName: "notice"
        anchors.centerIn: parent
        anchors.verticalCenterOffset: Theme.gap
        visible: text !== ""
        text: root.notice
        style: Text.Outline
        styleColor: Theme.ink
    }
}
