pragma ComponentBehavior: Bound

import QtQuick

// Puffs left along the path of `tip`, thinning with distance.
Item {
    id: root

    required property real zoom
    required property point tip
    required property bool drawing
    required property bool golden
    // Newest first, evenly spaced.
    property var path: []

    visible: drawing

    onDrawingChanged: path = []
    onTipChanged: {
        if (drawing && (path.length === 0 || Math.hypot(tip.x - path[0].x, tip.y - path[0].y) > 22))
            path = [{x: tip.x, y: tip.y}, ...path.slice(0, 8)];
    }

    Repeater {
        model: 9

        Cutout {
            id: puff

            required property int index

            x: root.path[index]?.x ?? 0
            y: root.path[index]?.y ?? 0
            visible: index < root.path.length
            scale: 1 - index / 10
            opacity: 0.8 - index / 14
            zoom: root.zoom
            name: "dot"
            size: Qt.size(26, 26)

            Cutout {
                visible: root.golden
                rotation: 30 * puff.index
                zoom: root.zoom
                name: "spark"
                color: "#ffb52e"
                size: Qt.size(56, 56)
            }
        }
    }
}
