pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

ListPage {
    id: root

    required property BlasterGame game
    property bool ofEnemies: false
    readonly property var tips: [["stick", qsTr("Move: the left stick, WASD or the arrows")],
        ["aim", qsTr("Aim: the right stick or the mouse")],
        ["bomb", qsTr("Bomb: its button, Space or a click")],
        ["gem", qsTr("Gems raise the multiplier")],
        ["coin", qsTr("Coins buy upgrades")],
        ["warp", qsTr("Keep still or circle, and you will be shelled")],
        ["close", qsTr("Repeat a route, and it will be fenced off")],
        ["skull", qsTr("With Auto-aim, flee the Shade: no shot hurts it")]]
    // Made only while they are shown.
    readonly property var enemies: visible && ofEnemies ? game.galleryLines() : []

    title: qsTr("Help")
    icon: "help"
    count: ofEnemies ? enemies.length : tips.length
    rowHeight: 38 * Theme.dp

    intro: Picker {
        width: root.columnWidth
        name: root.title
        labels: [qsTr("Basics"), qsTr("Enemies")]
        picked: root.ofEnemies ? 1 : 0

        onChosen: index => root.ofEnemies = index === 1
    }

    Repeater {
        model: root.ofEnemies ? [] : root.tips

        IconLine {
            required property int index
            required property var modelData

            width: root.columnWidth
            height: root.rowHeight
            visible: root.shows(index)
            art: "icons/" + modelData[0]
            color: Theme.accent
            text: modelData[1]
        }
    }

    Rectangle {
        width: root.columnWidth
        height: root.rowsShown * root.rowHeight
        visible: root.ofEnemies
        clip: true
        radius: Theme.radius
        color: "#05030c"

        Crowd {
            y: -root.firstShown * root.rowHeight
            width: 58 * Theme.dp
            height: root.count * root.rowHeight
            source: root.game.gallery
            sheet: root.ofEnemies ? ":/art/blaster/enemies.svg" : ""
            zoom: root.rowHeight / 60
        }

        Repeater {
            model: root.enemies

            Label {
                required property int index
                required property string modelData

                x: 58 * Theme.dp
                y: (index - root.firstShown) * height
                width: root.columnWidth - x - Theme.gap
                height: root.rowHeight
                visible: root.shows(index)
                wrapMode: Text.Wrap
                fontSizeMode: Text.FixedSize
                text: modelData
                font.pixelSize: 13 * Theme.dp
            }
        }
    }
}
