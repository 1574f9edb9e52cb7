pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// What lies on the ground round one block: its shadow, its track, and the world's scenery.
Item {
    id: root

    required property int index
    required property real zoom
    required property string design
    required property bool round
    required property int number
    required property int world
    required property int age
    required property point centre
    required property point home
    required property point track
    required property real wheel
    required property real halfSize
    required property real drop
    required property real presence
    required property bool scenic

    visible: design !== "" && wheel === 0

    Flat {
        x: root.home.x
        y: root.home.y + 76 / 70 * root.halfSize
        visible: root.track.x + root.track.y > 0

        Rectangle {
            anchors.centerIn: parent
            width: 2 * (root.track.x + root.halfSize + 9)
            height: 2 * (root.track.y + root.halfSize + 9)
            rotation: -45
            radius: root.round || root.track.x * root.track.y > 0 ? Math.min(width, height) / 2 : 14
            antialiasing: true
            color: "#382a2350"
            border.color: "#ffe9a8"
            border.width: 5
        }
    }

    // Far enough to the side that no block of the course can stand there.
    Repeater {
        model: 4

        Cutout {
            required property int index
            readonly property int pick: (7 * root.number + 5 * index + Math.floor(root.number / 3)) % 6

            x: root.home.x + (index % 2 === 0 ? -1 : 1) * (index < 2 ? 290 + 9 * pick : 600 + 30 * pick)
            y: root.home.y + 50 + 12 * pick
            // It keeps out of the jump ahead, and is small and faint beside a block.
            visible: root.scenic && pick < 4 && root.age > 0
            opacity: !visible ? 0 : 0.4
            scale: 0.6 - 0.04 * pick
            zoom: root.zoom
            name: `scenery-${root.world}${"abc"[pick % 3]}`
            names: root.index + index > 0 ? [] : Array.from({length: 15}, (_, i) => `scenery-${1 + i % 5}${"abc"[i % 3]}`)
            size: Qt.size(120, 130)
            origin: Qt.point(60, 116)

            Behavior on opacity {
                NumberAnimation {
                    duration: 2 * Theme.fade
                }
            }
        }
    }

    // In space there is no ground for a shadow, so the block glows instead.
    Cutout {
        x: root.centre.x
        y: root.centre.y + 0.7 * root.halfSize
        visible: root.world === 5
        scale: 1.2 + root.halfSize / 20
        opacity: root.presence
        zoom: root.zoom
        name: "glow"
        size: Qt.size(100, 100)
    }

    Cutout {
        x: root.centre.x
        y: root.centre.y
        visible: root.world < 5
        scale: root.halfSize / 70
        opacity: root.presence * (1 - Math.abs(root.drop) / 150)
        zoom: root.zoom
        name: root.round ? "shadow-round" : "shadow-square"
        names: ["shadow-round", "shadow-square"]
        size: Qt.size(250, 160)
        origin: Qt.point(root.round ? 190 : 250, root.round ? -10 : 16)
    }
}
