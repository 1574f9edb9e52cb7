pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

Column {
    id: root

    required property ArenaRoster roster
    property real rowHeight: 15 * Theme.dp
    // Lower ranks are left out, but for the player's own.
    property int ranks: 10

    width: 8.6 * rowHeight

    Repeater {
        model: root.roster

        Item {
            id: row

            required property string name
            required property int mass
            required property int rank
            required property color tint
            required property bool own

            width: root.width
            height: root.rowHeight
            visible: name !== "" && (own || rank <= root.ranks)

            Rectangle {
                anchors.fill: parent
                anchors.leftMargin: -3 * Theme.dp
                anchors.rightMargin: -3 * Theme.dp
                color: row.own ? Theme.text : "#50060914"
            }

            Label {
                width: 1.1 * root.rowHeight
                height: parent.height
                horizontalAlignment: Text.AlignRight
                text: row.rank
                color: row.own ? Theme.ink : Theme.dimText
                font.pixelSize: 0.8 * root.rowHeight
            }

            Label {
                x: 1.5 * root.rowHeight
                width: mass.x - x
                height: parent.height
                elide: Text.ElideRight
                fontSizeMode: Text.FixedSize
                text: row.name
                color: row.own ? Theme.ink : row.tint
                style: row.own ? Text.Normal : Text.Outline
                styleColor: Theme.ink
                font.pixelSize: 0.8 * root.rowHeight
            }

            Label {
                id: mass

                anchors.right: parent.right
                height: parent.height
                text: row.mass
                color: row.own ? Theme.ink : Theme.text
                font.pixelSize: 0.8 * root.rowHeight
            }
        }
    }
}
