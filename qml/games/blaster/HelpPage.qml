pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

Page {
    id: root

    required property BlasterGame game
    // Made only while the page is open.
    readonly property var lines: visible ? game.galleryLines() : []

    title: qsTr("Help")
    icon: "help"

    intro: Repeater {
        model: [["stick", qsTr("Move: the left stick, WASD or the arrows")],
            ["aim", qsTr("Aim: the right stick or the mouse")],
            ["bomb", qsTr("Bomb: its button, Space or a click")],
            ["gem", qsTr("Gems raise the multiplier")],
            ["coin", qsTr("Coins buy upgrades")],
            ["warp", qsTr("Keep still or circle, and you will be shelled")],
            ["close", qsTr("Repeat a route, and it will be fenced off")]]

        Row {
            id: line

            required property var modelData

            spacing: Theme.gap

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                icon: line.modelData[0]
                color: Theme.accent
            }

            Label {
                width: root.columnWidth - x
                height: 32 * Theme.dp
                wrapMode: Text.Wrap
                fontSizeMode: Text.Fit
                text: line.modelData[1]
                font.pixelSize: 13 * Theme.dp
            }
        }
    }

    Rectangle {
        width: parent.width
        height: root.lines.length * 36 * Theme.dp
        radius: Theme.radius
        color: "#05030c"

        Crowd {
            width: 48 * Theme.dp
            height: parent.height
            source: root.game.gallery
            sheet: ":/art/blaster/enemies.svg"
            zoom: 36 * Theme.dp / 60
        }

        Repeater {
            model: root.lines

            Label {
                required property int index
                required property string modelData

                x: 48 * Theme.dp
                y: index * height
                width: root.columnWidth - x - Theme.gap
                height: 36 * Theme.dp
                wrapMode: Text.Wrap
                fontSizeMode: Text.FixedSize
                text: modelData
                font.pixelSize: 13 * Theme.dp
            }
        }
    }
}
