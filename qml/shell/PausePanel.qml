import QtQuick
import Thumbcade
import Thumbcade.Controls

Panel {
    id: root

    required property Round round
    readonly property real third: (columnWidth - 2 * Theme.gap) / 3

    signal restartRequested
    signal endRequested
    signal mapRequested
    signal homeRequested
    signal settingsRequested

    title: round.menu.pauses ? qsTr("Paused") : qsTr("Menu")
    firstFocus: resume

    lead: [
        Tally {
            heading: root.title
            round: root.round
            compact: tasks.visible
        },
        TaskList {
            id: tasks

            visible: root.round.journey.stage > 0
            tasks: root.round.journey.tasks
            marks: root.round.journey.owned
        }
    ]

    onDismissed: key => key === Qt.Key_Back ? root.homeRequested() : root.round.resume()

    Label {
        width: parent.width
        visible: !root.round.menu.pauses
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Online play cannot pause. The match goes on.")
        color: Theme.gold
    }

    Button {
        id: resume

        width: parent.width
        primary: true
        icon.name: "play"
        text: qsTr("Resume")

        onClicked: root.round.resume()
    }

    Row {
        id: ending

        visible: root.round.menu.pauses && root.round.menu.varied
        spacing: Theme.gap

        Button {
            width: (root.columnWidth - Theme.gap) / 2
            icon.name: "restart"
            text: qsTr("Restart")

            onClicked: root.restartRequested()
        }

        Button {
            width: (root.columnWidth - Theme.gap) / 2
            icon.name: "flag"
            text: qsTr("End round")

            onClicked: root.endRequested()
        }
    }

    Row {
        visible: ending.visible
        spacing: Theme.gap

        Button {
            id: map

            width: (root.columnWidth - Theme.gap) / 2
            visible: tasks.visible
            icon.name: "map"
            text: qsTr("Map")

            onClicked: root.mapRequested()
        }

        Button {
            width: map.visible ? map.width : root.columnWidth
            icon.name: "modes"
            text: qsTr("Modes")

            onClicked: root.round.chooseMode()
        }
    }

    Row {
        spacing: Theme.gap

        Button {
            width: root.third
            icon.name: "home"
            iconOnly: true
            text: qsTr("Home")

            onClicked: root.homeRequested()
        }

        Button {
            width: root.third
            icon.name: Settings.muted ? "muted" : "sound"
            iconOnly: true
            text: Settings.muted ? qsTr("Unmute") : qsTr("Mute")

            onClicked: Settings.muted = !Settings.muted
        }

        Button {
            width: root.third
            icon.name: "settings"
            iconOnly: true
            text: qsTr("Settings")

            onClicked: root.settingsRequested()
        }
    }
}
