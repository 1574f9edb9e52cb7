import QtQuick
import Thumbcade
import Thumbcade.Controls

// The multiplier, lives and bombs, and below or beside them the goal, its gauge and the clock.
Item {
    id: root

    required property BlasterGame game
    required property bool stacked
    readonly property bool hurried: game.secondsLeft >= 0 && game.secondsLeft <= 5

    height: (stacked ? 50 : 28) * Theme.dp

    Row {
        id: counts

        y: (root.stacked ? 0 : 3) * Theme.dp
        spacing: 1.25 * Theme.gap

        Label {
            width: 44 * Theme.dp
            text: `×${root.game.multiplier}`
            color: "#5cff8a"
        }

        IconCount {
            visible: !root.game.endlessLives
            icon: "heart"
            count: root.game.lives
            text: qsTr("Lives")
            color: "#ff6b8b"
        }

        IconCount {
            visible: root.game.hasGun
            icon: "bomb"
            count: root.game.bombs
            text: qsTr("Bombs")
        }

        IconCount {
            visible: root.stacked || root.width > 340 * Theme.dp
            icon: "coin"
            count: root.game.coins
            text: qsTr("Coins")
            color: Theme.gold
        }
    }

    Item {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: root.stacked ? root.width : root.width - counts.width - 2 * Theme.gap
        height: 28 * Theme.dp

        Label {
            width: parent.width - clock.width - Theme.gap
            height: 20 * Theme.dp
            text: root.game.standing
            font.pixelSize: Theme.smallText
        }

        Label {
            id: clock

            anchors.right: parent.right
            height: 20 * Theme.dp
            text: root.game.secondsLeft < 0 ? "" : `${Math.floor(root.game.secondsLeft / 60)}:${String(root.game.secondsLeft % 60).padStart(2, "0")}`
            color: root.hurried ? Theme.gold : Theme.text
            font.pixelSize: (root.hurried ? 21 : 17) * Theme.dp
        }

        Gauge {
            y: 21 * Theme.dp
            width: parent.width
            height: (root.game.bossPresent ? 8 : 5) * Theme.dp
            value: root.game.gauge
            text: root.game.bossPresent ? qsTr("Boss") : qsTr("Progress")
            fill: root.game.bossPresent ? "#ff3d5a" : "#8ffaff"
        }
    }
}
