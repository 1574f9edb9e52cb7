import QtQuick
import Thumbcade.Controls

// A finger holds while the figure crouches; it lifts, and the figure leaps to the next block.
Demo {
    id: root

    readonly property real zoom: Math.max(0.05, height / 430)
    readonly property real charge: progress < 0.55 ? during(0.15, 0.55) : 0
    readonly property real flight: during(0.55, 0.75)

    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#fadbd1"
        }

        GradientStop {
            position: 1
            color: "#e6b3cb"
        }
    }

    Item {
        x: 0.42 * root.width
        y: 0.53 * root.height
        scale: root.zoom

        Cutout {
            x: 110
            y: -50
            zoom: root.zoom
            name: "cake"
            size: Qt.size(250, 216)
            origin: Qt.point(125, 70)
        }

        Cutout {
            x: -110
            y: 50
            zoom: root.zoom
            name: "slab"
            size: Qt.size(250, 216)
            origin: Qt.point(125, 70)
        }

        Figure {
            x: -110 + 220 * root.flight
            y: 50 - 100 * root.flight - 380 * root.flight * (1 - root.flight)
            zoom: root.zoom
            squash: 1 - 0.4 * root.charge
            somersault: 360 * root.flight
            mood: root.charge > 0 ? "straining" : "calm"

            Sparks {
                zoom: root.zoom
                charge: 0.45 * root.charge
            }
        }
    }

    Finger {
        x: 0.84 * root.width
        y: 0.5 * root.height
        size: 0.36 * root.height
        down: root.charge > 0
    }
}
