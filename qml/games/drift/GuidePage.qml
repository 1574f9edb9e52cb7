pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

ListPage {
    id: root

    // A picture and a text for each.
    readonly property var lines: [["stick", qsTr("The stick's middle aims, and its rim thrusts. The dots show where you will coast.")],
        ["stage-graze", qsTr("At speed the dots turn gold: shots break armour, and the combo climbs. Near misses feed it too.")],
        ["stage-armour", qsTr("Rocks split twice. Grey ones are armoured, orange ones explode and violet ones follow you. Some hold a crystal.")],
        ["help-pickup", qsTr("Fly into a green badge for triple fire, a lance, missiles, a nova, a shield or a ship.")],
        ["help-dial", qsTr("To land, turn round and brake. Touch the pad while the dial is short of its notch.")],
        ["stage-cargo", qsTr("Fly near a crate to hook it, and drag it to the dock. It smashes what it hits.")],
        ["stage-recall", qsTr("Teleport throws you to a random place. It is safe when charged. Any sooner, one jump in eight is fatal.")],
        ["help-strike", qsTr("Stay still or thrust straight on, and a strike is called. From ×5, missed shots drain the combo.")],
        ["stage-wrap", qsTr("Edges: arrows wrap, springs bounce, swirls send you back to the start, and flames burn.")]]

    title: qsTr("Help")
    icon: "help"
    count: lines.length
    rowHeight: 72 * Theme.dp

    Repeater {
        model: root.lines

        IconLine {
            required property int index
            required property var modelData

            width: root.columnWidth
            height: root.rowHeight
            visible: root.shows(index)
            art: "drift/" + modelData[0]
            artSize: 44 * Theme.dp
            text: modelData[1]
        }
    }
}
