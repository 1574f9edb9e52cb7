import QtQuick
import Thumbcade
import Thumbcade.Controls

// What a ghost asks for and how long it leaves, from a row of SpellsGhosts. Signs lie over all bodies.
Item {
    id: root

    required property int index
    required property string picture
    required property real size
    required property point place
    required property var queue
    required property int front
    required property int held
    required property int mood
    required property real time
    required property real trick
    required property Lettering lettering

    readonly property bool friendly: mood === SpellsGhosts.Friendly
    readonly property color urgency: friendly ? Theme.gold : mood === SpellsGhosts.Waiting ? Theme.dimText
        : time < 0.25 ? "#ff4d66" : time < 0.5 ? "#ffb347" : "#e8e6ff"

    component Bar: Rectangle {
        id: bar

        property real share
        property color fill

        x: -width / 2
        width: 46 * Theme.dp
        height: 7 * Theme.dp
        radius: height / 2
        color: "#e60b0820"

        Rectangle {
            x: 1.5 * Theme.dp
            y: x
            width: (parent.width - 2 * x) * bar.share
            height: parent.height - 2 * y
            radius: height / 2
            color: bar.fill
        }
    }

    x: place.x * Theme.dp
    y: (place.y - size / 2) * Theme.dp
    z: -time
    visible: picture !== "" && mood !== SpellsGhosts.Banished

    Glyphs {
        id: glyphs

        y: -4 * Theme.dp
        queue: root.queue
        lettering: root.lettering
        front: root.front
        held: root.held
        dimmed: root.mood === SpellsGhosts.Shut || root.mood === SpellsGhosts.Warded
        edge: root.friendly || (root.time < 0.25 && root.mood !== SpellsGhosts.Waiting) ? root.urgency : "#59d9dcff"
        stocks: root.index === 0

        Art {
            x: glyphs.plate.width / 2 - 0.5 * width
            y: -glyphs.plate.height - 0.3 * height
            width: Math.round(22 * Theme.dp)
            height: width
            visible: root.friendly
            name: "spells/forbidden"
        }
    }

    Bar {
        objectName: "timeLeft"
        y: -6 * Theme.dp
        visible: glyphs.visible
        share: root.time
        fill: root.urgency
    }

    // The clock of its trick, at its feet.
    Bar {
        y: root.size * Theme.dp - height
        visible: root.trick > 0
        share: root.trick
        fill: "#7df3ff"
    }
}
