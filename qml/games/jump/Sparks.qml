pragma ComponentBehavior: Bound

import QtQuick

// Motes that are drawn in to the figure while it charges.
Item {
    id: root

    required property real zoom
    required property real charge

    visible: charge > 0

    Repeater {
        model: 16

        Cutout {
            required property int index
            readonly property real time: 6 * root.charge - index / 16
            readonly property real life: time - Math.floor(time)
            readonly property real angle: 2.4 * index + 1.7 * Math.floor(time)
            readonly property real reach: 22 + 105 * (1 - life * life)

            x: reach * Math.cos(angle)
            y: 0.8 * reach * Math.sin(angle) - 36
            visible: time > 0
            scale: Math.sin(Math.PI * Math.sqrt(life)) * (1 + root.charge)
            zoom: root.zoom
            name: "spark"
            color: index % 2 === 0 ? "#ffffff" : "#ffb52e"
            size: Qt.size(20, 20)
        }
    }
}
