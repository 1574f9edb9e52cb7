pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The leaderboard. The player's row is white, and a friend's has their colour.
Column {
    id: root

    required property ArenaRoster roster
    property real rowHeight: 19 * Theme.dp

    objectName: "leaders"
    width: 136 * Theme.dp

    Repeater {
        model: root.roster

        Rectangle {
            id: row

            required property string name
            required property int score
            required property int rank
            required property color tint
            required property bool own
            required property bool person
            required property bool out

            width: root.width
            height: root.rowHeight
            visible: name !== ""
            radius: person ? 5 * Theme.dp : 0
            color: own ? Theme.text : person ? tint : Qt.alpha(Theme.ink, 0.55)

            Label {
                width: 20 * Theme.dp
                height: parent.height
                horizontalAlignment: Text.AlignRight
                text: row.rank
                color: row.person ? Theme.ink : Theme.dimText
                font.pixelSize: 13 * Theme.dp
            }

            Label {
                x: 25 * Theme.dp
                width: figure.x - x - 2 * Theme.dp
                height: parent.height
                clip: row.person
                elide: Text.ElideRight
                fontSizeMode: Text.FixedSize
                text: row.name
                color: row.person ? Theme.ink : row.tint
                font.pixelSize: Theme.smallText
                font.strikeout: row.out
            }

            Label {
                id: figure

                x: root.width - width - 4 * Theme.dp
                height: parent.height
                text: row.score
                color: row.person ? Theme.ink : Theme.text
                font.pixelSize: Theme.smallText
            }
        }
    }
}
