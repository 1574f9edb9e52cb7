pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The wind, about the target's centre: streaks along the ground, and a windsock.
Item {
    id: root

    required property JumpGame game
    required property real zoom
    required property bool live
    // Of the jump, on the ground, in degrees.
    required property real heading
    readonly property real force: Math.abs(game.wind)
    readonly property bool against: game.fullWind < 0
    property real time

    visible: game.fullWind !== 0 && !game.won

    NumberAnimation on time {
        running: root.visible && root.live && !Theme.calm
        loops: Animation.Infinite
        from: 0
        to: 1
        duration: 1100
    }

    Flat {
        x: -root.game.aim.x / 2
        y: -root.game.aim.y / 2 + 40

        Item {
            rotation: root.heading + (root.against ? 180 : 0)

            Repeater {
                model: 8

                Cutout {
                    required property int index
                    readonly property real life: (root.time + 0.382 * index) % 1

                    x: (life - 0.5) * (200 + 110 * Math.abs(root.game.fullWind))
                    y: (index % 2 === 0 ? -1 : 1) * (110 + 18 * index)
                    opacity: Math.sin(Math.PI * life) * Math.max(0, Math.min(1, root.force - index / 3 + 0.4))
                    zoom: root.zoom
                    name: "streak"
                    size: Qt.size(150, 44)
                }
            }
        }
    }

    Item {
        x: -root.game.aim.x / 5
        y: 150 - root.game.aim.y / 2
        opacity: root.game.entrance
        transform: Scale {
            xScale: root.game.facesLeft === root.against ? 1 : -1
        }

        // It hangs in a lull, and points down the wind at full strength.
        Cutout {
            scale: 0.7 + 0.1 * root.force
            rotation: 80 + ((root.against ? 29 : -29) - 80) * Math.sqrt(root.force / 3) + root.force * Math.sin(6 * Math.PI * root.time)
            zoom: root.zoom
            name: "sock"
            size: Qt.size(100, 44)
            origin: Qt.point(0, 22)
        }

        Cutout {
            zoom: root.zoom
            name: "pole"
            size: Qt.size(30, 110)
            origin: Qt.point(15, 22)
        }
    }
}
