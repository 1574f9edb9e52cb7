pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

Page {
    id: root

    required property CrowdSource gallery

    title: qsTr("Help")
    icon: "help"

    intro: Repeater {
        model: [["stick", qsTr("Move: the left stick, WASD or the arrows")],
            ["aim", qsTr("Aim: the right stick or the mouse")],
            ["bomb", qsTr("Bomb: its button, Space or a click")],
            ["gem", qsTr("Gems raise the multiplier")],
            ["coin", qsTr("Coins buy upgrades")]]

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
        height: 8 * 34 * Theme.dp
        radius: Theme.radius
        color: "#05030c"

        Crowd {
            width: 48 * Theme.dp
            height: parent.height
            source: root.gallery
            sheet: ":/art/blaster/sprites.svg"
            zoom: height / 320
        }

        Repeater {
            model: [qsTr("Follows you"), qsTr("Dashes, and overshoots"), qsTr("Flies straight"),
                qsTr("Fires shots that you can shoot down"), qsTr("Splits into three"), qsTr("Dodges your fire"),
                qsTr("Shielded in front: get round it"), qsTr("Drifts in swarms")]

            Label {
                required property int index
                required property string modelData

                x: 48 * Theme.dp
                y: index * height
                width: root.columnWidth - x - Theme.gap
                height: 34 * Theme.dp
                wrapMode: Text.Wrap
                text: modelData
                font.pixelSize: 13 * Theme.dp
            }
        }
    }
}
