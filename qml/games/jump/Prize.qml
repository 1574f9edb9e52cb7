pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// The moving parts of the four special blocks, which play when the bonus is paid.
Item {
    id: root

    required property real zoom
    required property string design
    property real time: 0

    function play(): void {
        show.restart();
    }

    // The progress of one of several things that start one after another.
    function staggered(index: int, delay: real, length: real): real {
        return Math.max(0, Math.min(1, (time - index * delay) / length));
    }

    onDesignChanged: {
        show.stop();
        time = 0;
    }

    NumberAnimation {
        id: show

        target: root
        property: "time"
        from: 0
        to: 1
        duration: Theme.calm ? 0 : 1800
    }

    // The cube's top layer twists, and the record spins.
    Flat {
        Cutout {
            readonly property bool cube: root.design === "cube"

            zoom: root.zoom
            name: cube ? "tiles" : root.design === "player" ? "record" : ""
            size: cube ? Qt.size(140, 140) : Qt.size(116, 116)
            rotation: cube ? 45 + 360 * (1 - Math.pow(1 - root.time, 3)) : 1080 * root.time
        }
    }

    // Fish leap out of the pond.
    Repeater {
        model: root.design === "pond" ? 3 : 0

        Cutout {
            required property int index
            readonly property real leap: root.staggered(index, 0.25, 0.45)

            x: -58 + 116 * leap
            y: 14 - 520 * leap * (1 - leap)
            visible: leap > 0 && leap < 1
            rotation: 150 * leap - 75
            zoom: root.zoom
            name: "fish"
            size: Qt.size(54, 32)
        }
    }

    // Flowers open round the pot.
    Repeater {
        model: root.design === "pot" ? 7 : 0

        Cutout {
            required property int index
            readonly property real bloom: root.staggered(index, 0.08, 0.3)

            x: 66 * Math.cos(0.9 * index + 3.4)
            y: 36 * Math.sin(0.9 * index + 3.4) - 12 * bloom
            scale: 0.35 + 0.65 * bloom + 0.4 * Math.sin(Math.PI * bloom)
            rotation: 120 * bloom
            zoom: root.zoom
            name: "flower"
            color: ["#ff7fa3", "#ffffff", "#b999ff"][index % 3]
            size: Qt.size(42, 42)
        }
    }

    // Notes rise from the record player.
    Repeater {
        model: root.design === "player" ? 6 : 0

        Cutout {
            required property int index
            readonly property real rise: root.staggered(index, 0.1, 0.5)

            x: (index % 2 === 0 ? -1 : 1) * (50 + 50 * rise) + 10 * Math.sin(9 * rise)
            y: -20 - 170 * rise
            opacity: Math.sin(Math.PI * rise)
            zoom: root.zoom
            name: "note"
            color: ["#ff6b8b", "#5b5fc7", "#1fa88c"][index % 3]
            size: Qt.size(36, 40)
        }
    }
}
