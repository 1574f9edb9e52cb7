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
    readonly property bool boss: size > 100
    // A boss shudders for most of its fall, and only then goes as the others do.
    readonly property bool shuddering: boss && banished && flinch > 0.25
    readonly property real going: boss && banished ? Math.min(1, 4 * flinch) : flinch
    readonly property real span: Math.round(size * Theme.dp)
    readonly property real sway: Theme.calm || !visible ? 0 : Math.sin(3 * clock + 2 * index)
    // From 0 to 1 over the last of its way.
    readonly property real menace: mood === SpellsGhosts.Friendly || mood >= SpellsGhosts.Waiting ? 0 : Math.max(0, 1 - time / 0.25)

    property real arrival: visible ? 1 : 0

    component Aura: Art {
        property real reach: 1

        anchors.centerIn: parent
        width: Math.round(128 * Theme.dp)
        height: width
        scale: reach / width
    }

    x: (place.x + (shuddering && !Theme.calm ? 7 * Math.sin(160 * flinch) : 0)) * Theme.dp
    y: (place.y + 3 * sway) * Theme.dp
    z: boss ? -1 : -time
    visible: picture !== ""
    opacity: banished ? Math.min(1, 2 * going) : 1
    scale: arrival

    Behavior on arrival {
        enabled: !Theme.calm

        NumberAnimation {
            duration: root.boss ? 700 : 250
            easing.type: Easing.OutBack
        }
    }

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
        anchors.verticalCenterOffset: root.banished ? -40 * Theme.dp * (1 - root.going) : 0
        width: root.span
        height: width
        name: root.picture
        mirror: root.place.x > root.wizard.x + 8
        scale: root.swell * (root.shuddering ? 1.5 - 0.5 * root.flinch : root.banished ? (root.boss ? 1.375 : 1) * root.going : 1 + 0.25 * root.going * Math.sin(9 * root.going))
        rotation: root.banished ? 200 * (1 - root.going) : (root.boss ? 2 : 5) * root.sway
    }

    Aura {
        visible: root.mood === SpellsGhosts.Warded
        name: "spells/ward"
        reach: 1.2 * root.span
    }

    Aura {
        visible: root.going > 0 && !root.shuddering
        name: "spells/puff"
        reach: root.span * (0.7 + (root.banished ? 1.5 : 0.7) * (1 - root.going * root.going))
        opacity: root.going
    }

    // Bursts all over a falling boss.
    Aura {
        readonly property int burst: Math.floor(12 * root.flinch)

        anchors.horizontalCenterOffset: 0.35 * root.span * Math.cos(2.4 * burst)
        anchors.verticalCenterOffset: 0.35 * root.span * Math.sin(2.4 * burst)
        visible: root.shuddering
        name: "spells/puff"
        reach: root.span * (1.2 + burst - 12 * root.flinch)
    }
}
