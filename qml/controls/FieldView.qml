import QtQuick
import Thumbcade
import Thumbcade.Input

// Shows a landscape field of fixed size as large as fits. In portrait it is rotated, and the input
// with it. If that would take the zoom below `leastZoom`, a camera follows `subject` instead.
Item {
    id: root

    required property Controls controls
    required property size field
    property alias source: crowd.source
    property alias sheet: crowd.sheet
    property real leastZoom: 0
    property point subject
    // As Cues.shake.
    property real shake: 0
    property bool rotated: !Theme.landscape

    readonly property real zoom: Math.max(0.01, leastZoom, Math.min(crowd.width / field.width, crowd.height / field.height))
    readonly property size shownSize: rotated ? Qt.size(zoom * field.height, zoom * field.width) : Qt.size(zoom * field.width, zoom * field.height)

    // On one axis. The camera looks a little past the edge, so that a thumb never has to hide it.
    function follow(at: real, length: real, view: real): real {
        const half = view / zoom / 2;
        if (2 * half >= length - 1)
            return length / 2;
        const margin = Math.min(70, length / 2 - half);
        return Math.max(half - margin, Math.min(length - half + margin, at));
    }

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
        centre: Qt.point(root.follow(root.subject.x, root.field.width, width) + tremor * Math.sin(71 * root.shake),
                         root.follow(root.subject.y, root.field.height, height) + tremor * Math.cos(53 * root.shake))
    }
}
