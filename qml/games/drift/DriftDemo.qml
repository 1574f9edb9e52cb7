import QtQuick
import Thumbcade.Controls

// The ship turns to the stick, thrusts and coasts, and fires at a rock.
Demo {
    id: root

    readonly property real angle: -1.4 + 1.1 * during(0.05, 0.25)
    readonly property real push: progress > 0.3 && progress < 0.55 ? 1 : 0.4
    readonly property real travel: during(0.3, 1)

    color: "#071634"

    Art {
        x: 0.7 * root.width
        y: 0.08 * root.height
        width: Math.round(0.5 * root.height)
        height: width
        rotation: 50 * root.progress
        name: "drift/rock"
    }

    Item {
        x: root.width * (0.38 + 0.14 * root.travel)
        y: root.height * (0.66 - 0.14 * root.travel)
        rotation: root.angle * 180 / Math.PI

        Art {
            anchors.centerIn: parent
            width: Math.round(0.42 * root.height)
            height: width
            name: root.push === 1 ? "drift/ship-thrusting" : "drift/ship"

            Stock {
                names: ["drift/ship", "drift/ship-thrusting"]
            }
        }

        Rectangle {
            x: 0.2 * root.height + 0.09 * root.width * root.during(0.85, 1)
            width: 0.08 * root.height
            height: 2
            visible: root.progress > 0.85
            antialiasing: true
        }
    }

    DemoStick {
        x: Theme.gap
        y: (root.height - height) / 2
        width: Math.round(Math.min(0.24 * root.width, 0.7 * root.height))
        name: "drift/stick"
        angle: root.angle
        reach: 0.42 * root.push
    }
}
