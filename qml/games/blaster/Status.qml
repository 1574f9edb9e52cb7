import QtQuick
import Thumbcade
import Thumbcade.Controls

// The multiplier, lives and bombs, and below or beside them the goal, its gauge and the clock.
Item {
    id: root

    required property BlasterGame game
    required property bool stacked
    // In a narrow column beside the field.
    required property bool column
    readonly property bool hurried: game.secondsLeft >= 0 && game.secondsLeft <= 5

    height: column ? counts.height + goal.height + Theme.gap : (stacked ? 50 : 28) * Theme.dp

    Grid {
        id: counts

        y: (root.stacked ? 0 : 3) * Theme.dp
        columns: root.column ? 2 : 4
        columnSpacing: (root.column ? 0.5 : 1.25) * Theme.gap
        rowSpacing: Theme.gap / 2

        Label {
            width: (root.column ? 40 : 44) * Theme.dp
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
            visible: root.stacked || root.column || root.width > 340 * Theme.dp
            icon: "coin"
            count: root.game.coins
            text: qsTr("Coins")
            color: Theme.gold
        }
    }

    Item {
        id: goal

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: root.stacked || root.column ? root.width : root.width - counts.width - 2 * Theme.gap
        height: (root.column ? 80 : 28) * Theme.dp

        Label {
            y: root.column ? 14 * Theme.dp : 0
            width: root.column ? parent.width : parent.width - clock.width - (clock.text ? Theme.gap : 0)
            height: (root.column ? 54 : 20) * Theme.dp
            verticalAlignment: root.column ? Text.AlignTop : Text.AlignVCenter
            fontSizeMode: root.column ? Text.FixedSize : Text.HorizontalFit
            wrapMode: root.column ? Text.Wrap : Text.NoWrap
            text: root.game.standing
            font.pixelSize: Theme.smallText
        }

        Label {
            id: clock

            x: root.column ? 0 : parent.width - width
            y: root.column ? 52 * Theme.dp : 0
            height: 20 * Theme.dp
            text: root.game.secondsLeft < 0 ? "" : `${Math.floor(root.game.secondsLeft / 60)}:${String(root.game.secondsLeft % 60).padStart(2, "0")}`
            color: root.hurried ? Theme.gold : Theme.text
            font.pixelSize: (root.hurried ? 21 : 17) * Theme.dp
        }

        Gauge {
            y: root.column ? 0 : 21 * Theme.dp
            width: parent.width
            height: 5 * Theme.dp
            visible: !root.game.bossPresent
            value: root.game.gauge
            text: qsTr("Progress")
            fill: "#8ffaff"
        }
    }
}
