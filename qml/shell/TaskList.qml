pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// What each of a stage's stars asks for, and, after a round, how near it came.
Rectangle {
    id: root

    required property var tasks
    // A {met, figure} for each task.
    required property var marks
    readonly property real lineHeight: 22 * Theme.dp

    width: parent.width
    // Empty, it keeps the room of three tasks.
    height: Math.max(rows.height, 3 * lineHeight) + Theme.gap
    radius: Theme.radius
    color: Theme.well

    Column {
        id: rows

        x: 1.25 * Theme.gap
        y: Theme.gap / 2
        width: root.width - 2 * x

        Repeater {
            model: root.tasks

            Item {
                id: row

                required property int index
                required property string modelData
                readonly property var mark: root.marks[index] ?? {met: false, figure: ""}

                width: rows.width
                height: root.lineHeight * (task.lineCount > 1 ? 34 / 22 : 1)

                Accessible.role: Accessible.StaticText
                Accessible.name: (mark.met ? qsTr("Star won: %1") : qsTr("Star missed: %1")).arg(modelData)
                Accessible.description: mark.figure

                Star {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.round(16 * Theme.dp)
                    won: row.mark.met
                }

                Label {
                    id: task

                    anchors.verticalCenter: parent.verticalCenter
                    x: 24 * Theme.dp
                    width: figure.x - x - Theme.gap / 2
                    wrapMode: Text.Wrap
                    fontSizeMode: Text.FixedSize
                    maximumLineCount: 2
                    elide: Text.ElideRight
                    text: row.modelData
                    font.pixelSize: 13 * Theme.dp
                    Accessible.ignored: true
                }

                Label {
                    id: figure

                    anchors.right: parent.right
                    height: parent.height
                    text: row.mark.figure
                    color: row.mark.met ? Theme.gold : Theme.dimText
                    font.pixelSize: Theme.smallText
                    Accessible.ignored: true
                }
            }
        }
    }
}
