import QtQuick
import Thumbcade.Controls

Page {
    id: root

    title: qsTr("Help")
    icon: "help"

    intro: GuideLines {
        lineWidth: root.columnWidth
        model: [["stick", qsTr("The stick's middle aims, and its rim thrusts. The dots show where you will coast.")],
            ["bolt", qsTr("At speed the dots turn gold: shots break armour, and the combo climbs. Near misses feed it too.")],
            ["bomb", qsTr("Rocks split twice. Grey ones are armoured, orange ones explode, violet ones follow you, and green ones hold crystals.")],
            ["spread", qsTr("Fly into a green badge for triple fire, a lance, missiles, a nova, a shield or a ship.")]]
    }

    GuideLines {
        lineWidth: root.columnWidth
        model: [["flag", qsTr("To land, turn round and brake. Touch the pad while the dial is short of its notch.")],
            ["gem", qsTr("Fly near a crate to hook it, and drag it to the dock. It smashes what it hits.")],
            ["warp", qsTr("Hyperspace throws you to a random place. Without a shield, one jump in eight destroys the ship.")],
            ["aim", qsTr("Stay still or thrust straight on, and a strike is called. From ×5, missed shots drain the combo.")],
            ["map", qsTr("Edges: arrows wrap, springs bounce, swirls send you back to the start, and flames burn.")]]
    }
}
