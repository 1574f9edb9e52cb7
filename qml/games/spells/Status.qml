pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The hearts and the combo, over the way through the stage or the boss's health.
Item {
    id: root

    required property SpellsGame game
    readonly property var colors: ["#ff6b8b", "#6b6490"]
    readonly property bool boss: game.bossName !== ""

    width: 170 * Theme.dp
    height: 36 * Theme.dp

    Row {
        spacing: 2 * Theme.dp

        Accessible.role: Accessible.StaticText
        Accessible.name: `${qsTr("Lives")} ${root.game.hearts}`

        Repeater {
            model: 5

            Icon {
                required property int index

                icon: "heart"
                scale: index < root.game.hearts ? 1 : 0.55
                color: root.colors[index < root.game.hearts ? 0 : 1]

                Stock {
                    colors: root.colors
                }
            }
        }

        Label {
            leftPadding: Theme.gap / 2
            visible: root.game.combo > 0
            text: `×${root.game.combo + 1}`
            color: Theme.gold
            font.pixelSize: 20 * Theme.dp
        }
    }

    Gauge {
        x: 2 * Theme.dp
        y: 28 * Theme.dp
        width: root.boss ? root.width - 2 * x : 124 * Theme.dp
        height: (root.boss ? 8 : 4) * Theme.dp
        value: root.game.gauge
        text: root.boss ? root.game.bossName : qsTr("Progress")
        fill: root.boss ? "#ff4d66" : Theme.accent
    }

    Label {
        x: 132 * Theme.dp
        y: 30 * Theme.dp - height / 2
        visible: root.game.wave > 0 && !root.boss
        text: qsTr("Wave %1").arg(root.game.wave)
        color: Theme.dimText
        font.pixelSize: 12 * Theme.dp
    }
}
