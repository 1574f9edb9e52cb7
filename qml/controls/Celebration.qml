pragma ComponentBehavior: Bound

import QtQuick

// Paper thrown up from the bottom corners. The pieces exist only while they fly.
Burst {
    id: root

    duration: 1900

    Repeater {
        model: root.visible ? 56 : 0

        Rectangle {
            required property int index
            readonly property real reach: 0.1 + 0.8 * Math.random()
            readonly property real lift: 0.75 + 0.3 * Math.random()
            readonly property real spin: 20 * Math.random() - 10
            // Fast off the ground, then slowed by the air.
            readonly property real travel: 1 - Math.pow(1 - root.time, 4)

            x: root.width * (index % 2 === 0 ? reach * travel : 1 - reach * travel)
            y: root.height * (1 - lift * travel + 0.3 * root.time * root.time)
            width: 11 * Theme.dp
            height: 7 * Theme.dp * (0.2 + Math.abs(Math.cos(spin * root.time)))
            rotation: 60 * spin * root.time
            opacity: Math.min(1, 4 * (1 - root.time))
            antialiasing: true
            color: [Theme.gold, "#ff6b8b", "#5fd4ff", "#8be28b", "#c39bff"][index % 5]
        }
    }
}
