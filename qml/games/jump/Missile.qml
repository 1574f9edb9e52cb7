pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade

// A snowball and the yeti who throws it, or a meteor, about the point where it crosses the jump.
Item {
    id: root

    required property JumpGame game
    required property real zoom
    readonly property bool thrown: game.world < 5
    // It flies towards the viewer, from the side that the figure has its back to.
    readonly property real side: game.facesLeft ? 1 : -1
    readonly property real flown: game.missile

    function placeAt(flown: real): point {
        return Qt.point(side * 135 * (1 - 2 * flown), -112 * (1 - 2 * flown));
    }

    // Both are at the height of a jump as they cross it.
    function heightAt(flown: real): real {
        return thrown ? 40 + 600 * flown * (1 - flown) : 300 - 220 * flown;
    }

    visible: flown >= 0
    opacity: game.entrance

    // Its path, which is marked where it can strike.
    Repeater {
        model: 14

        Cutout {
            required property int index
            readonly property bool strikes: Math.abs(index - 10) <= 2

            x: root.placeAt(index / 20).x
            y: root.placeAt(index / 20).y - root.heightAt(index / 20)
            scale: strikes ? 1 : 0.5
            zoom: root.zoom
            name: "dot"
            color: strikes ? "#ff4f6b" : "#7f9be0"
            size: Qt.size(14, 14)
        }
    }

    Item {
        x: root.placeAt(0).x + root.side * 25
        y: root.placeAt(0).y + 50
        visible: root.thrown
        transform: Scale {
            xScale: -root.side
            yScale: root.game.entrance
        }

        Cutout {
            x: 34
            y: -84
            // It follows through, and then winds up for the next.
            rotation: -20 - 150 * Math.max(1 - 6 * root.flown, 2 * root.flown - 1, 0)
            zoom: root.zoom
            name: "yeti-arm"
            size: Qt.size(44, 90)
            origin: Qt.point(22, 16)
        }

        Cutout {
            zoom: root.zoom
            name: "yeti"
            size: Qt.size(160, 190)
            origin: Qt.point(80, 178)
        }
    }

    Repeater {
        model: 5

        // The last is the missile, and the others are its tail. Once past, it fades clear of the target.
        Cutout {
            required property int index
            readonly property real flown: root.flown - 0.03 * (4 - index)

            x: root.placeAt(flown).x
            y: root.placeAt(flown).y - root.heightAt(flown)
            scale: 0.2 * (index + 1)
            rotation: -root.side * 500 * flown
            opacity: (index < 4 ? 0.45 : 1) * Math.max(0, Math.min(1, 20 * flown, 10 * (0.72 - flown)))
            zoom: root.zoom
            name: root.thrown ? "snowball" : "meteor"
            names: index === 0 ? ["snowball", "meteor"] : []
            size: Qt.size(72, 72)
        }
    }
}
