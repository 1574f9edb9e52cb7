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

        Meter {
            width: parent.width
            label: root.game.part
            value: root.game.goalShare
            color: "#7dffb0"
        }
    }

    Item {
        width: root.cell
        height: 34 * Theme.dp

        IconCount {
            id: lives

            height: 20 * Theme.dp
            icon: "ship"
            count: root.game.lives
            text: qsTr("Lives")
        }

        Label {
            readonly property int seconds: root.game.secondsLeft

            x: parent.width - width
            height: lives.height
            visible: seconds >= 0
            text: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
            color: seconds <= 10 ? "#ff8a96" : Theme.text

            onSecondsChanged: {
                if (seconds > 0 && seconds <= 5)
                    Sound.play("shell/count");
            }
        }

        Meter {
            id: combo

            y: lives.height
            width: parent.width
            label: qsTr("Combo ×%1").arg(root.game.combo)
            value: root.game.charge
            color: root.game.combo > 1 ? Theme.gold : Theme.dimText
        }

        Meter {
            x: root.upright ? 0 : 42 * Theme.dp
            y: root.upright ? combo.y + combo.height : 3 * Theme.dp
            width: parent.width - 2 * x
            visible: value > 0
            label: root.game.powerName
            value: root.game.power
            color: "#7cc8ff"
        }
    }
}
