pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// One world's ground, its horizon, and what drifts in its air. All move on a little with each block.
Rectangle {
    id: root

    required property int world
    required property real journey
    readonly property color ground: ["#fbe3cf", "#f0b9c0", "#f6d9a8", "#d3e9f8", "#241a58"][world - 1]
    readonly property real horizon: Math.round((Theme.landscape ? 0.36 : 0.32) * height)
    // The horizon is soft, and gains nothing from more pixels than these.
    readonly property real shrink: Math.max(1, horizon * Screen.devicePixelRatio / 520)
    readonly property real tile: 16 * Math.ceil(horizon / shrink / 5) * shrink

    gradient: Gradient {
        GradientStop {
            position: 0.42
            color: root.ground
        }

        GradientStop {
            position: 1
            color: ["#eeb8b4", "#7a55b0", "#dd9a72", "#8fb4e4", "#0f0c2e"][root.world - 1]
        }
    }

    Repeater {
        model: root.horizon > 0 ? Math.ceil(root.width / root.tile) + 1 : 0

        Art {
            required property int index

            x: (root.tile - 1) * (index - root.journey / 60 % 1)
            width: Math.round(root.tile / root.shrink)
            height: width * 5 / 16
            transformOrigin: Item.TopLeft
            scale: root.shrink
            asynchronous: true
            name: `jump/horizon-${root.world}`
        }
    }

    // Haze keeps the horizon behind the blocks.
    Rectangle {
        width: root.width
        height: 1.1 * root.horizon
        gradient: Gradient {
            GradientStop {
                position: 0
                color: Qt.alpha(root.ground, 0.1)
            }

            GradientStop {
                position: 1
                color: Qt.alpha(root.ground, 0.6)
            }
        }
    }

    // A galaxy fills the void where other worlds have ground.
    Art {
        x: (root.width - width) / 2
        y: 0.62 * root.height - height / 2
        width: 512
        height: 512
        scale: 0.85 * Math.max(root.width, root.height) / width
        rotation: root.journey - 25
        opacity: 0.4
        asynchronous: true
        name: root.world === 5 ? "jump/nebula" : ""
    }

    // Confetti, dust, snow or stars.
    Repeater {
        model: root.world === 5 ? 48 : 22

        Art {
            required property int index

            x: root.width * (0.618 * index * index % 1)
            y: root.horizon + (root.height - root.horizon) * ((0.381 * index + root.journey / (22 + index)) % 1)
            width: Math.round(12 * Theme.dp)
            height: width
            scale: 0.35 + index % 4 / 6
            rotation: 40 * index
            opacity: root.world > 3 ? 0.85 : 0.5
            name: root.world === 2 || root.world === 5 ? "jump/spark" : "jump/dot"
            color: root.world === 2 ? ["#ffd36e", "#8fdcc2", "#ffffff"][index % 3] : "#ffffff"
        }
    }
}
