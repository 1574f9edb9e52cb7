import QtQuick
import Thumbcade
import Thumbcade.Controls

// A ghost's body, from a row of SpellsGhosts.
Item {
    id: root

    required property int index
    required property string picture
    required property real size
    required property point place
    required property int mood
    required property real time
    required property real flinch
    required property real swell
    required property point tie
    required property point wizard
    // Seconds of play.
    required property real clock

    readonly property bool banished: mood === SpellsGhosts.Banished
    readonly property real span: Math.round(size * Theme.dp)
    readonly property real sway: Theme.calm || !visible ? 0 : Math.sin(3 * clock + 2 * index)
    // From 0 to 1 over the last of its way.
    readonly property real menace: mood === SpellsGhosts.Friendly || mood >= SpellsGhosts.Waiting ? 0 : Math.max(0, 1 - time / 0.25)

    component Aura: Art {
        property real reach: 1

        anchors.centerIn: parent
        width: Math.round(128 * Theme.dp)
        height: width
        scale: reach / width
    }

    x: place.x * Theme.dp
    y: (place.y + 3 * sway) * Theme.dp
    z: size > 100 ? -1 : -time
    visible: picture !== ""
    opacity: banished ? Math.min(1, 2 * flinch) : 1

    // The ribbon between lovers.
    Rectangle {
        y: -height / 2
        width: Math.hypot(root.tie.x, root.tie.y) * Theme.dp
        height: 4 * Theme.dp
        transformOrigin: Item.Left
        rotation: Math.atan2(root.tie.y, root.tie.x) * 180 / Math.PI
        antialiasing: true
        color: "#ff5c93"
    }

    Aura {
        visible: root.menace > 0
        name: "spells/menace"
        opacity: root.menace
        reach: 1.7 * root.span * (1 + 0.1 * root.sway)
    }

    Art {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: root.banished ? -40 * Theme.dp * (1 - root.flinch) : 0
        width: root.span
        height: width
        name: root.picture
        mirror: root.place.x > root.wizard.x + 8
        scale: root.swell * (root.banished ? root.flinch : 1 + 0.25 * root.flinch * Math.sin(9 * root.flinch))
        rotation: root.banished ? 200 * (1 - root.flinch) : (root.size > 100 ? 2 : 5) * root.sway
    }

    Aura {
        visible: root.mood === SpellsGhosts.Warded
        name: "spells/ward"
        reach: 1.2 * root.span
    }

    Aura {
        visible: root.flinch > 0
        name: "spells/puff"
        reach: root.span * (0.7 + (root.banished ? 1.5 : 0.7) * (1 - root.flinch * root.flinch))
        opacity: root.flinch
    }
}
