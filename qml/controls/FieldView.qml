import QtQuick
import Thumbcade
import Thumbcade.Input

// Shows a landscape field of fixed size as large as fits. In portrait it is rotated, and the input
// with it.
Item {
    id: root

    required property Controls controls
    required property size field
    property alias source: crowd.source
    property alias sheet: crowd.sheet
    // As Cues.shake.
    property real shake: 0
    property bool rotated: !Theme.landscape

    readonly property real zoom: Math.max(0.01, Math.min(crowd.width / field.width, crowd.height / field.height))
    readonly property size shownSize: rotated ? Qt.size(zoom * field.height, zoom * field.width) : Qt.size(zoom * field.width, zoom * field.height)

    // Where a place in the field is seen, in the parent's pixels.
    function seen(place: point): point {
        const along = zoom * (place.x - crowd.centre.x);
        const across = zoom * (place.y - crowd.centre.y);
        return Qt.point(x + width / 2 + (rotated ? across : along), y + height / 2 + (rotated ? -along : across));
    }

    objectName: "field"

    Binding {
        target: root.controls
        property: "rotated"
        value: root.rotated
    }

    Crowd {
        id: crowd

        readonly property real tremor: Theme.calm ? 0 : 9 * root.shake

        anchors.centerIn: parent
        width: root.rotated ? root.height : root.width
        height: root.rotated ? root.width : root.height
        rotation: root.rotated ? -90 : 0
        zoom: root.zoom
        centre: Qt.point(root.field.width / 2 + tremor * Math.sin(71 * root.shake),
                         root.field.height / 2 + tremor * Math.cos(53 * root.shake))
    }
}
