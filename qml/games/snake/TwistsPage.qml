pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The twists that can be mixed into free play, and the look.
Page {
    id: root

    required property SnakeGame game
    required property ModeMenu menu
    // That of the twist which was last touched.
    property string explained
    readonly property var lines: ({
            streaks: qsTr("Reach each fruit quickly for up to five times the points."),
            keys: qsTr("Every other apple is locked. Fetch its key first."),
            poison: qsTr("A toadstool costs 5 points and three cells of tail."),
            mice: qsTr("Mice are worth double, and run until they tire."),
            crates: qsTr("Push a crate onto a mark for triple points."),
            cracks: qsTr("Cracked floor falls in behind your tail."),
            saws: qsTr("Saws hurt your head, but bounce off your body."),
            dark: qsTr("Your light fades until you eat."),
            rival: qsTr("It races you to the apple. Trap it for 10 points."),
            twin: qsTr("A twin mirrors every move. Keep both alive.")
        })

    title: qsTr("Twists and look")
    icon: "modes"

    intro: [
        Picker {
            width: parent.width
            name: qsTr("Look")
            labels: [qsTr("Colour"), qsTr("LCD")]
            picked: root.game.lcd ? 1 : 0

            onChosen: index => root.game.lcd = index === 1
        },
        Label {
            width: parent.width
            height: 40 * Theme.dp
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            text: twists.height === 0 ? qsTr("Twists are for free play: Walls, Wrap and Maze.")
                : root.lines[root.explained] ?? qsTr("Mix any twists. Each mix has its own top ten.")
            color: Theme.dimText
            font.pixelSize: Theme.smallText
        }
    ]

    Button {
        // Its place among the modes.
        readonly property int walls: 2

        width: root.columnWidth
        visible: twists.height === 0
        icon.name: "modes"
        text: qsTr("Mix twists in Walls")

        onClicked: root.menu.pick(0, walls)
    }

    Grid {
        id: twists

        columns: 2
        spacing: Theme.gap

        Repeater {
            model: root.menu

            Pressable {
                id: tile

                required property int index
                required property string twist
                required property string name
                required property int picked

                width: (root.columnWidth - Theme.gap) / 2
                height: Theme.target
                visible: twist !== ""
                text: name
                checkable: true
                checked: picked === 1

                Accessible.role: Accessible.CheckBox
                Accessible.checkable: true
                Accessible.checked: checked
                Accessible.onToggleAction: activate()

                onClicked: {
                    root.explained = twist;
                    root.menu.pick(index, 1 - picked);
                }

                Rectangle {
                    anchors.fill: parent
                    radius: Theme.radius
                    color: tile.checked || tile.down ? Theme.raised : Theme.well
                    border.color: Theme.accent
                    border.width: tile.checked ? 2 * Theme.dp : 0
                }

                Art {
                    id: picture

                    x: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.round(28 * Theme.dp)
                    height: width
                    name: tile.twist ? `snake/twist-${tile.twist}` : ""
                }

                Label {
                    anchors.left: picture.right
                    anchors.right: tick.left
                    anchors.leftMargin: Theme.gap
                    height: parent.height
                    text: tile.text
                    color: tile.checked ? Theme.text : Theme.dimText
                    font.pixelSize: 15 * Theme.dp
                    Accessible.ignored: true
                }

                Icon {
                    id: tick

                    x: parent.width - width - Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.round(16 * Theme.dp)
                    visible: tile.checked
                    icon: "check"
                    color: Theme.accent
                }

                FocusRing {}
            }
        }
    }
}
