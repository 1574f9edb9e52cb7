pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// The ship follows the left stick, and its fire the right one, or else finds the enemy by itself.
// With no gun, it leads enemies through a gate. In Zones, it fires only from inside the ring.
Demo {
    id: root

    required property bool aims
    required property bool fires
    required property bool zoned
    readonly property real rise: !fires ? 0 : Math.sin(2 * Math.PI * during(0, 0.5))
    readonly property real angle: !fires ? 0 : aims ? -0.55 * during(0.5, 0.8) + 0.3 : Math.atan2(0.25 * height * rise - 21 * unit, 85 * unit)
    readonly property real unit: Math.min(height / 100, width / 260)

    color: "#05030c"

    Item {
        id: gate

        readonly property real blast: root.during(0.62, 0.9)

        x: 0.62 * root.width
        y: 0.5 * root.height
        visible: !root.fires

        Rectangle {
            anchors.centerIn: parent
            width: 100 * root.unit * gate.blast
            height: width
            radius: width / 2
            color: "#30ffcb4d"
            border.color: "#ffcb4d"
            border.width: 2 * root.unit
        }

        Repeater {
            model: 3

            Rectangle {
                required property int index

                x: -width / 2
                y: (index - 1) * 26 * root.unit - height / 2
                width: (index === 1 ? 4 : 11) * root.unit
                height: (index === 1 ? 52 : 11) * root.unit
                radius: width / 2
                color: "#8ffaff"
            }
        }

        Repeater {
            model: 3

            Art {
                required property int index

                x: root.unit * (-42 - 8 * (index % 2) - 60 * (1 - root.during(0, 0.7)))
                y: (index - 1) * 20 * root.unit - height / 2
                width: Math.round(18 * root.unit)
                height: width
                opacity: 1 - 0.6 * gate.blast
                name: "blaster/red"
                color: "#ff3d5a"
            }
        }
    }

    Rectangle {
        x: 0.36 * root.width - width / 2
        y: 0.6 * root.height - height / 2
        width: 30 * root.unit
        height: width
        visible: root.zoned
        radius: width / 2
        color: "#308ffaff"
        border.color: "#8ffaff"
        border.width: 2 * root.unit
    }

    Item {
        x: root.width * (root.fires ? 0.36 : 0.36 + 0.5 * root.during(0, 1))
        y: root.height * (root.fires ? 0.6 - 0.25 * root.rise : 0.5)
        rotation: root.angle * 180 / Math.PI

        Art {
            anchors.centerIn: parent
            width: Math.round(30 * root.unit)
            height: width
            name: "blaster/ship-arrow"
            rotation: 90
            color: "#6ff7ff"
        }

        Repeater {
            model: root.fires ? 3 : 0

            Rectangle {
                required property int index

                x: root.unit * (14 + 18 * (index + 14 * root.progress % 1))
                y: -height / 2
                width: 8 * root.unit
                height: 3 * root.unit
                visible: !root.zoned || Math.abs(root.rise) < 0.6
                radius: height / 2
                color: "#e6fdff"
            }
        }
    }

    Art {
        x: 0.36 * root.width + 76 * root.unit
        y: 0.6 * root.height - 30 * root.unit
        width: Math.round(22 * root.unit)
        height: width
        visible: root.fires
        name: "blaster/red"
        color: "#ff3d5a"
    }

    Repeater {
        model: root.aims ? 2 : 1

        DemoStick {
            required property int index

            x: index === 0 ? Theme.gap : root.width - width - Theme.gap
            y: root.height - height - 2 * Theme.gap
            width: Math.round(52 * root.unit)
            color: index === 0 ? "#6ff7ff" : Theme.accent
            angle: index === 0 && root.fires ? -Math.PI / 2 : root.angle
            reach: index === 0 && root.fires ? 0.25 * root.rise : 0.25
        }
    }
}
