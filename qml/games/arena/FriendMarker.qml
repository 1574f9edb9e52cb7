import QtQuick
import Thumbcade.Controls

// A friend's name: under their head or, while that is out of view, near the edge and pointing to it.
Item {
    id: root

    required property string name
    required property color tint
    required property size area
    // By the leaders, at the right edge. A pointer keeps below them.
    required property rect covered
    // Of the head, from the middle of the view.
    required property point offset
    // It keeps to an ellipse, which clears the corners with their figures and thumbs.
    readonly property real excess: Math.hypot(offset.x / (area.width / 2 - 48 * Theme.dp), offset.y / (area.height / 2 - 64 * Theme.dp))
    readonly property bool away: Math.abs(offset.x) > area.width / 2 || Math.abs(offset.y) > area.height / 2
    readonly property real bearing: Math.atan2(offset.y, offset.x)
    readonly property real freeY: area.height / 2 + (away ? offset.y / excess : offset.y + 14 * Theme.dp)
    readonly property real leastY: covered.bottom + (away ? 30 : 12) * Theme.dp
    readonly property bool blocked: x + plate.width / 2 > covered.left && freeY > covered.top - 30 * Theme.dp && freeY < leastY
    readonly property bool hidden: name !== "" && blocked && !away

    objectName: "friendMarker"
    x: area.width / 2 + offset.x / (away ? excess : 1)
    y: blocked && away ? leastY : freeY
    visible: name !== ""

    Art {
        x: Math.cos(root.bearing) * (plate.width + width) / 2 - width / 2
        y: Math.sin(root.bearing) * (plate.height + 1.4 * height) / 2 - height / 2
        width: Math.round(16 * Theme.dp)
        height: width
        visible: root.away
        name: "arena/pointer"
        rotation: root.bearing * 180 / Math.PI
    }

    Rectangle {
        id: plate

        anchors.centerIn: parent
        width: label.width + 12 * Theme.dp
        height: 20 * Theme.dp
        radius: height / 2
        color: root.tint
        border.color: Theme.text
        border.width: 1.5 * Theme.dp

        Label {
            id: label

            x: 6 * Theme.dp
            height: plate.height
            clip: true
            text: root.name
            color: Theme.ink
            font.pixelSize: 13 * Theme.dp
        }
    }
}
