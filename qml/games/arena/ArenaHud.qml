import QtQuick
import Thumbcade
import Thumbcade.Controls

// The figures round the field. The goal is under the clock, the map and the deaths are on the left,
// and a stage's stars and the leaders are on the right.
SafeFrame {
    id: root

    required property ArenaStage stage
    required property bool staged
    required property bool running
    // Shown in place of the player's head.
    property string notice
    // A friend is behind the leaders.
    property bool seeThrough: false
    readonly property alias feed: feed
    readonly property rect leadersBox: Qt.rect(leaders.x, leaders.y, leaders.width, leaders.height)
    // In a tall window the goal has a row of its own, and the columns begin below it.
    readonly property real columnsTop: Theme.target + (Theme.landscape ? 0 : Theme.gap / 2 + (goal.visible && goal.y > Theme.gap ? goal.height + Theme.gap / 2 : 0))
    readonly property rect starsBox: Qt.rect(width - leaders.width - (Theme.landscape ? Theme.target + Theme.gap : 0),
                                             Theme.landscape ? 0 : columnsTop, leaders.width, 48 * Theme.dp)

    Binding {
        target: root.stage
        property: "leaderRows"
        value: Math.max(3, Math.floor((root.height * (Theme.landscape ? 0.5 : 0.32) - leaders.y) / leaders.rowHeight))
    }

    TimeLeft {
        id: clock

        seconds: root.stage.secondsLeft
    }

    GoalBar {
        id: goal

        // Between the score and the clock, so that a low window shows what is ahead.
        readonly property bool beside: Theme.landscape && root.stage.party

        x: beside ? clock.x - Theme.gap - width : (root.width - width) / 2
        y: beside ? clock.y + (clock.height - height) / 2 : Theme.landscape && root.stage.secondsLeft < 0 ? Theme.gap / 2 : Theme.target + (Theme.landscape ? 0 : Theme.gap / 2)
        width: Math.min(240 * Theme.dp, beside ? clock.x - 116 * Theme.dp : Theme.landscape ? 2 * root.starsBox.x - root.width - Theme.gap : root.width)
        stage: root.stage
    }

    Row {
        id: counts

        x: Theme.gap
        y: root.columnsTop
        spacing: Theme.gap

        IconCount {
            icon: "skull"
            count: root.stage.kills
            text: qsTr("Kills")
        }

        IconCount {
            visible: root.staged
            icon: "heart"
            count: root.stage.lives
            text: qsTr("Lives")
            color: "#ff7d9c"
        }
    }

    Art {
        id: map

        x: Theme.gap / 2
        y: counts.y + 28 * Theme.dp
        width: Math.round(76 * Theme.dp)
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
        y: map.y + Theme.gap / 2 + (Theme.landscape ? 0 : map.height)
        most: root.height < 600 ? 2 : 3
        stage: root.stage
        running: root.running
    }

    Leaders {
        id: leaders

        x: root.width - width
        y: Math.max(Theme.target + Theme.gap / 2, root.staged ? root.starsBox.bottom : root.columnsTop)
        visible: root.stage.contest
        opacity: root.seeThrough ? 0.3 : 1
        roster: root.stage.leaders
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
