pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// What a landing leaves behind: dust, ripples for a centre, and the points floating up.
Item {
    id: root

    required property real zoom
    property int rings: 0
    property real time: 1
    readonly property real spread: 1 - Math.pow(1 - time, 3)

    function play(points: int, streak: int): void {
        rings = Math.min(streak, 4);
        caption.text = points > 0 ? `+${points}` : "";
        animation.restart();
    }

    visible: time < 1

    NumberAnimation {
        id: animation

        target: root
        property: "time"
        from: 0
        to: 1
        duration: 800
    }

    Flat {
        visible: !Theme.calm

        Repeater {
            model: 4

            Cutout {
                required property int index

                visible: index < root.rings
                scale: (0.25 + 1.25 * root.spread) * (1 - 0.2 * index)
                opacity: 1 - root.time
                zoom: root.zoom
                name: "ring"
                size: Qt.size(180, 180)
            }
        }

        Repeater {
            model: 8

            Cutout {
                required property int index

                x: (20 + 34 * root.spread) * Math.cos(index * Math.PI / 4 + 0.3)
                y: (20 + 34 * root.spread) * Math.sin(index * Math.PI / 4 + 0.3)
                scale: Math.max(0, 1 - 2 * root.time)
                zoom: root.zoom
                name: "dot"
                size: Qt.size(18, 18)
            }
        }
    }

    Label {
        id: caption

        x: -width / 2
        y: -175 - (Theme.calm ? 0 : 60 * root.spread)
        opacity: Math.min(1, 3 * (1 - root.time))
        color: root.rings > 0 ? "#e8456b" : "#3b3563"
        font.pixelSize: 46 + 6 * root.rings
    }
}
