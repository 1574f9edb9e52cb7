import QtQuick
import Thumbcade
import Thumbcade.Controls

// The multiplier, lives, bombs and coins, and the level's or the boss's gauge.
Column {
    id: root

    required property BlasterGame game

    spacing: Theme.gap / 2

    Row {
        spacing: 1.5 * Theme.gap

        Label {
            text: `×${root.game.multiplier}`
            color: "#5cff8a"
        }

        IconCount {
            icon: "heart"
            count: root.game.lives
            text: qsTr("Lives")
            color: "#ff6b8b"
        }

        IconCount {
            icon: "bomb"
            count: root.game.bombs
            text: qsTr("Bombs")
        }

        IconCount {
            icon: "coin"
            count: root.game.coins
            text: qsTr("Coins")
            color: Theme.gold
        }
    }

    Gauge {
        width: 170 * Theme.dp
        height: (root.game.bossPresent ? 10 : 3) * Theme.dp
        value: root.game.gauge
        text: root.game.bossPresent ? qsTr("Boss") : qsTr("Progress")
        fill: root.game.bossPresent ? "#ff3d5a" : Theme.accent
    }
}
