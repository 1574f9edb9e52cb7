pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

Page {
    id: root

    title: qsTr("Help")
    icon: "help"

    Repeater {
        model: [["stick", qsTr("The stick's middle aims, and its rim thrusts. The dots show where you will coast.")],
            ["bolt", qsTr("At speed the dots turn gold: shots break armour, and the combo climbs. Near misses feed it too.")],
            ["warp", qsTr("Hyperspace throws you to a random place. Without a shield, one jump in eight destroys the ship.")],
            ["aim", qsTr("Stay in one place, and a strike is called on it.")],
            ["map", qsTr("Edges: arrows wrap, springs bounce, swirls send you back to the start, and flames burn.")]]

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
                wrapMode: Text.Wrap
                fontSizeMode: Text.FixedSize
                text: line.modelData[1]
                font.pixelSize: Theme.smallText
            }
        }
    }
}
