pragma ComponentBehavior: Bound

import QtQuick

// The big wheel that one block hangs from, about its hub. The pictures are drawn for a radius of 125.
Item {
    id: root

    required property real zoom
    required property real wheel
    required property point centre
    required property point home
    required property real halfSize
    required property real drop
    required property real presence
    // From the rim down to the top of the car.
    readonly property real hang: 1.3 * halfSize
    readonly property real angle: wheel > 0 ? Math.atan2(centre.x - home.x, centre.y - home.y + wheel) : 0

    objectName: "wheel"
    x: home.x
    y: home.y - wheel - hang - drop
    visible: wheel > 0
    opacity: presence

    Cutout {
        scale: (root.wheel + root.hang + 80) / 236
        zoom: root.zoom
        name: "wheel-stand"
        size: Qt.size(200, 260)
        origin: Qt.point(100, 10)
    }

    Cutout {
        scale: root.wheel / 125
        rotation: -root.angle * 180 / Math.PI
        zoom: root.zoom
        name: "wheel"
        size: Qt.size(300, 300)
    }

    // The other cars are small and closed, so that none is taken for the target.
    Repeater {
        model: 5

        Cutout {
            required property int index

            x: root.wheel * Math.sin(root.angle + (index + 1) * Math.PI / 3)
            y: root.wheel * Math.cos(root.angle + (index + 1) * Math.PI / 3)
            zoom: root.zoom
            name: "gondola"
            color: index % 2 === 0 ? "#35c7b0" : "#ffb52e"
            size: Qt.size(48, 56)
            origin: Qt.point(24, 5)
        }
    }

    Cutout {
        x: root.wheel * Math.sin(root.angle)
        y: root.wheel * Math.cos(root.angle)
        scale: root.halfSize / 52
        zoom: root.zoom
        name: "hanger"
        size: Qt.size(140, 100)
        origin: Qt.point(70, 10)
    }
}
