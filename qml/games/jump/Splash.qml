pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// What a landing leaves behind: dust and a small ripple, or a wide one for each centre in a row.
Burst {
    id: root

    required property real zoom
    property int rings: 0
    readonly property real spread: 1 - Math.pow(1 - time, 3)

    function play(streak: int): void {
        rings = Math.min(streak, 6);
        start();
    }

    duration: 800

    Flat {
        Repeater {
            model: 6

            Cutout {
                required property int index

                visible: index < Math.max(1, root.rings)
                scale: (0.25 + (root.rings > 0 ? 0.6 + 0.1 * root.rings : 0.3) * root.spread) * (1 - 0.14 * index)
                opacity: 1 - root.time
                zoom: root.zoom
                name: "ring"
                color: index > 0 && index % 2 === 0 ? "#ffb52e" : "#ffffff"
                size: Qt.size(180, 180)
            }
        }

        Repeater {
            model: 8

            Cutout {
                required property int index

                x: (20 + 55 * root.spread) * Math.cos(index * Math.PI / 4 + 0.3)
                y: (20 + 55 * root.spread) * Math.sin(index * Math.PI / 4 + 0.3)
                scale: Math.max(0, 1.5 - 2.2 * root.time)
                zoom: root.zoom
                name: "dot"
                size: Qt.size(18, 18)
            }
        }
    }
}
