pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The name, and a card for each game. The cards always fit, so nothing scrolls.
Menu {
    id: root

    // The game last opened. Its card has the focus when this screen comes back.
    property GameInfo current: null
    readonly property int count: Arcade.games.length
    readonly property real spacing: 1.25 * Theme.gap
    // The number of columns that gives the largest artwork.
    readonly property int columns: {
        let best = 1;
        for (let tried = 2; tried <= count; ++tried) {
            if (artSize(tried) > artSize(best))
                best = tried;
        }
        return best;
    }
    readonly property int rows: Math.ceil(count / columns)
    readonly property real cardHeight: Math.floor(Math.min(300 * Theme.dp, (shelf.height + spacing) / rows - spacing, 1.2 * (shelf.width / columns - spacing)))
    readonly property real cardWidth: Math.floor(Math.min(1.6 * cardHeight, (shelf.width + spacing) / columns - spacing))

    signal gameChosen(GameInfo game)
    signal settingsRequested

    function artSize(across: int): real {
        return Math.min(shelf.width / across / 1.4, shelf.height / Math.ceil(count / across) - 36 * Theme.dp);
    }

    focus: true

    onEnabledChanged: {
        if (enabled)
            forceActiveFocus();
    }
    onCurrentChanged: cards.itemAt(Array.from(Arcade.games).indexOf(current)).focus = true

    SafeFrame {
        Item {
            id: header

            x: Theme.gap
            width: parent.width - 2 * x
            height: Theme.target + (Theme.landscape ? 1 : 3) * Theme.gap

            Art {
                id: logo

                anchors.verticalCenter: parent.verticalCenter
                width: Math.round(44 * Theme.dp)
                height: width
                name: "shell/logo"
            }

            Label {
                anchors.left: logo.right
                anchors.leftMargin: 1.25 * Theme.gap
                anchors.right: settingsButton.left
                height: parent.height
                text: "Thumbcade"
                font.pixelSize: 1.1 * Theme.titleText
            }

            Button {
                id: settingsButton

                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                icon.name: "settings"
                iconOnly: true
                text: qsTr("Settings")

                onClicked: root.settingsRequested()
            }
        }

        Item {
            id: shelf

            anchors.fill: parent
            anchors.margins: Theme.gap
            anchors.topMargin: header.height

            Repeater {
                id: cards

                model: Arcade.games

                GameCard {
                    required property int index
                    required property GameInfo modelData
                    readonly property int row: index / root.columns
                    readonly property int inRow: Math.min(root.columns, root.count - row * root.columns)

                    x: Math.round((shelf.width + root.spacing) / 2 + (index % root.columns - inRow / 2) * (width + root.spacing))
                    y: Math.round((shelf.height + root.spacing) / 2 + (row - root.rows / 2) * (height + root.spacing))
                    width: root.cardWidth
                    height: root.cardHeight
                    focus: index === 0
                    info: modelData

                    onClicked: root.gameChosen(info)
                }
            }
        }
    }
}
