pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

Panel {
    id: root

    required property Round round

    title: qsTr("Top ten")
    firstFocus: header.backButton

    lead: [
        PanelHeader {
            id: header

            title: root.title

            onBackClicked: root.dismissed(Qt.Key_Back)
        },
        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.round(72 * Theme.dp)
            icon: "trophy"
            color: Theme.gold
        },
        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: root.round.title
            color: Theme.dimText
        }
    ]

    Column {
        Repeater {
            model: root.visible ? root.round.scores : null

            Rectangle {
                id: row

                required property int index
                required property int points
                required property string date
                readonly property bool latest: root.round.state === Round.Over && root.round.rank === index + 1

                width: root.columnWidth
                height: 28 * Theme.dp
                radius: Theme.gap
                color: latest ? Theme.raised : index % 2 === 0 ? Theme.well : "transparent"

                Label {
                    width: 30 * Theme.dp
                    height: parent.height
                    horizontalAlignment: Text.AlignRight
                    text: row.index + 1
                    color: Theme.dimText
                    font.pixelSize: Theme.smallText
                }

                Label {
                    x: 48 * Theme.dp
                    height: parent.height
                    text: row.points > 0 ? row.points : "–"
                    color: row.points === 0 ? Theme.dimText : row.index === 0 ? Theme.gold : Theme.text
                }

                Label {
                    anchors.right: parent.right
                    anchors.rightMargin: Theme.gap
                    height: parent.height
                    text: row.latest ? qsTr("Just now") : row.date
                    color: row.latest ? Theme.text : Theme.dimText
                    font.pixelSize: Theme.smallText
                }
            }
        }
    }
}
