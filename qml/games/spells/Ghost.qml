pragma ComponentBehavior: Bound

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
    required property bool boss
    required property point wizard
    required property int scene
    // Seconds of play.
    required property real clock

    readonly property bool banished: mood === SpellsGhosts.Banished
    readonly property real span: Math.round(size * Theme.dp)
    readonly property real sway: Theme.calm || !visible ? 0 : Math.sin(3 * clock + 2 * index)
    // From 0 to 1 over the last of its way.
    readonly property real menace: mood === SpellsGhosts.Friendly || mood >= SpellsGhosts.Waiting ? 0 : Math.max(0, 1 - time / 0.25)
    readonly property bool mirror: place.x > wizard.x + 8
    readonly property real wince: 1 + 0.25 * flinch * Math.sin(9 * flinch)
    property real arrival: visible ? 1 : 0

    component Aura: Art {
        property real reach: 1

        anchors.centerIn: parent
        width: Math.round(128 * Theme.dp)
        height: width
        scale: reach / width
    }

    x: place.x * Theme.dp
    y: (place.y + 3 * sway) * Theme.dp
    z: boss ? -1 : -time
    visible: picture !== ""
    opacity: banished && !boss ? Math.min(1, 2 * flinch) : 1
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
        anchors.verticalCenterOffset: root.banished ? -40 * Theme.dp * (1 - root.flinch) : 0
        width: root.span
        height: width
        visible: !root.boss
        name: root.picture
        mirror: root.mirror
        scale: root.banished ? root.flinch : root.wince
        rotation: root.banished ? 200 * (1 - root.flinch) : 5 * root.sway
    }

    // A boss is always in the first row. It rears up before it strikes.
    Repeater {
        model: root.index === 0 ? 1 : 0

        BossBody {
            // It swells away from its symbols.
            y: Math.max(0, root.swell - 1) * root.span / 2
            visible: root.boss
            boss: root.scene
            picture: root.picture
            span: root.span
            mirror: root.mirror
            clock: root.clock
            fall: root.banished ? 1 - root.flinch : 0
            scale: root.swell * (root.banished ? 1 : root.wince + 0.2 * root.menace)
        }
    }

    Aura {
        visible: root.mood === SpellsGhosts.Warded
        name: "spells/ward"
        reach: 1.2 * root.span
    }

    Aura {
        visible: root.flinch > 0 && !(root.boss && root.banished)
        name: "spells/puff"
        reach: root.span * (0.7 + (root.banished ? 1.5 : 0.7) * (1 - root.flinch * root.flinch))
        opacity: root.flinch
    }

    // Bursts all over a falling boss.
    Aura {
        readonly property int burst: Math.floor(12 * root.flinch)

        anchors.horizontalCenterOffset: 0.35 * root.span * Math.cos(2.4 * burst)
        anchors.verticalCenterOffset: 0.35 * root.span * Math.sin(2.4 * burst)
        visible: root.boss && root.banished && root.flinch > 0.5
        name: "spells/puff"
        reach: root.span * (1.2 + burst - 12 * root.flinch)
    }
}
