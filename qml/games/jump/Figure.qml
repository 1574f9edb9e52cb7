import QtQuick

// The jumper, placed by its feet.
Item {
    id: root

    required property real zoom
    property real squash: 1
    property real somersault: 0
    property bool facesLeft: false
    // "calm", "straining", "glad" or "dazed"
    property string mood: "calm"

    Item {
        y: -50
        rotation: root.somersault

        Cutout {
            y: 50
            zoom: root.zoom
            name: "body"
            size: Qt.size(52, 80)
            origin: Qt.point(26, 68)
            transform: Scale {
                xScale: (root.facesLeft ? -1 : 1) * (1.6 - 0.6 * root.squash)
                yScale: root.squash
            }
        }

        // The head keeps its shape, and rides down on the body.
        Cutout {
            y: 50 - 86 * root.squash
            zoom: root.zoom
            name: `head-${root.mood}`
            names: ["head-calm", "head-straining", "head-glad", "head-dazed"]
            size: Qt.size(48, 48)
            transform: Scale {
                xScale: root.facesLeft ? -1 : 1
            }
        }
    }
}
