import QtQuick
import Thumbcade
import Thumbcade.Controls

// The goal and its progress, the ships, the clock and the combo: a column in a wing, or else a row.
Grid {
    id: root

    required property DriftGame game
    required property bool upright
    readonly property real cell: upright ? width : (width - spacing) / 2

    columns: upright ? 1 : 2
    spacing: upright ? Theme.gap / 2 : Theme.gap

    Column {
        width: root.cell

        Label {
            width: parent.width
            height: 20 * Theme.dp
            text: root.game.goal
            color: "#7dffb0"
            minimumPixelSize: 12
        }

        Row {
            spacing: Theme.gap / 2

            Label {
                id: part

                height: 14 * Theme.dp
                visible: text !== ""
                text: root.game.part
                font.pixelSize: 12 * Theme.dp
            }

            Gauge {
                y: 4 * Theme.dp
                width: root.cell - (part.visible ? part.width + parent.spacing : 0)
                value: root.game.goalShare
                text: qsTr("Goal")
                fill: "#7dffb0"
            }
        }
    }

    Row {
        spacing: root.upright ? (root.width - 92 * Theme.dp) / 2 : Theme.gap

        Column {
            width: 34 * Theme.dp
            spacing: 3 * Theme.dp

            IconCount {
                height: 22 * Theme.dp
                icon: "ship"
                count: root.game.lives
                text: qsTr("Lives")
            }

            Gauge {
                width: parent.width
                visible: value > 0
                value: root.game.power
                text: qsTr("Power")
                fill: "#7cc8ff"
            }
        }

        Column {
            width: (root.upright ? 24 : 46) * Theme.dp
            spacing: 3 * Theme.dp

            Label {
                width: parent.width
                height: 22 * Theme.dp
                text: `×${root.game.combo}`
                color: root.game.combo > 1 ? Theme.gold : Theme.dimText
                font.pixelSize: (17 + root.game.combo) * Theme.dp
            }

            Gauge {
                width: parent.width
                value: root.game.charge
                text: qsTr("Combo")
                fill: Theme.gold
            }
        }

        Label {
            readonly property int seconds: root.game.secondsLeft

            width: (root.upright ? 34 : 38) * Theme.dp
            height: 22 * Theme.dp
            visible: seconds >= 0
            text: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
            color: seconds <= 10 ? "#ff8a96" : Theme.text

            onSecondsChanged: {
                if (seconds > 0 && seconds <= 5)
                    Sound.play("shell/count");
            }
        }
    }
}
