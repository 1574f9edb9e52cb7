pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// One world: its picture, and its stages along a path.
Item {
    id: root

    required property JourneyMap journey
    required property string gameId
    // As in JourneyMap.worlds.
    required property var world
    required property int picked
    // Read here: once the map is closed, its delegates still hear the journey but have no `root`.
    readonly property int next: journey.next
    readonly property int count: world.stages.length
    readonly property bool tall: height > 0.9 * width
    readonly property int dashesPerLeg: 7
    readonly property int dashes: (count - 1) * dashesPerLeg

    // Each world's way from its first stage to its last, as shares of the width and of the height
    // from below: x, y, x, y...
    readonly property var trails: [
        [0.08, 0, 0.62, 0.03, 0.95, 0.4, 0.4, 0.48, 0.05, 0.85, 0.7, 1],
        [0, 0, 0.75, 0, 1, 0.55, 0.62, 1, 0.02, 0.78, 0.45, 0.45],
        [1, 0, 0.5, 0.04, 0, 0.25, 0.45, 0.52, 1, 0.66, 0.42, 1],
        [0, 0, 0.03, 0.48, 0.3, 0.92, 0.52, 0.3, 1, 0.36, 0.88, 1],
        [0.5, 0, 0, 0.2, 0.45, 0.46, 1, 0.36, 0.85, 0.85, 0.3, 1]
    ]
    readonly property var trail: trails[world.stages[0].world - 1]
    // Where the hero is, in stages from the world's first.
    property real stride: picked - world.stages[0].number

    signal chosen(int stage)
    signal playRequested

    // A Catmull-Rom curve through a trail's points; `axis` is 0 for x and 1 for y.
    function alongTrail(share: real, axis: int): real {
        const leg = Math.floor(5 * share);
        const t = 5 * share - leg;
        const at = offset => trail[2 * Math.max(0, Math.min(5, leg + offset)) + axis];
        const [a, b, c, d] = [at(-1), at(0), at(1), at(2)];
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
    }

    // `step` counts stages from 0. With little height, the path only waves across.
    function placeOf(step: real): point {
        const side = 38 * Theme.dp;
        const top = (tall ? 84 : 62) * Theme.dp;
        const along = count > 1 ? Math.max(0, Math.min(1, step / (count - 1))) : 0.5;
        const right = tall ? alongTrail(along, 0) : along;
        const up = tall ? alongTrail(along, 1) : (1 + Math.cos(Math.PI * (count - 1 - step))) / 2;
        return Qt.point(side + right * (width - 2 * side), top + (1 - up) * (height - top - 42 * Theme.dp));
    }

    Behavior on stride {
        NumberAnimation {
            duration: 5 * Theme.quick
            easing.type: Easing.InOutQuad
        }
    }

    Art {
        anchors.fill: parent
        name: root.world.art
        opacity: root.world.open ? 1 : 0.7
    }

    // Rounds the picture's corners.
    Rectangle {
        anchors.fill: parent
        anchors.margins: -border.width
        radius: Theme.radius + border.width
        color: "transparent"
        border.color: Theme.surface
        border.width: 6 * Theme.dp
    }

    Rectangle {
        x: Theme.gap / 2
        y: x
        width: title.width + 2.5 * Theme.gap
        height: 26 * Theme.dp
        radius: height / 2
        color: Qt.alpha(Theme.ink, 0.8)

        Label {
            id: title

            anchors.centerIn: parent
            text: root.world.name
            font.pixelSize: 15 * Theme.dp
        }
    }

    // The path, a dash at a time.
    Repeater {
        model: root.dashes

        Rectangle {
            required property int index
            readonly property real step: index / root.dashesPerLeg
            readonly property point from: root.placeOf(step)
            readonly property point to: root.placeOf(step + 1 / root.dashesPerLeg)
            readonly property bool walked: root.world.stages[Math.floor(step) + 1]?.open ?? false

            x: (from.x + to.x - width) / 2
            y: (from.y + to.y - height) / 2
            width: Math.max(height, 0.62 * Math.hypot(to.x - from.x, to.y - from.y))
            height: 7 * Theme.dp
            radius: height / 2
            rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
            color: walked ? Theme.gold : "#fff6e0"
            border.color: Qt.alpha(Theme.ink, 0.55)
            border.width: 1.2 * Theme.dp
        }
    }

    Repeater {
        model: root.count

        StageNode {
            required property int index
            readonly property point place: root.placeOf(index)

            x: place.x - width / 2
            y: place.y - height / 2
            stage: root.world.stages[Math.min(index, root.count - 1)]
            picked: stage.number === root.picked
            next: stage.number === root.next
            finale: index === root.count - 1

            onActiveFocusChanged: {
                if (activeFocus)
                    root.chosen(stage.number);
            }
            onClicked: picked && stage.open ? root.playRequested() : root.chosen(stage.number)
        }
    }

    Art {
        readonly property point place: root.placeOf(root.stride)

        x: place.x - width / 2
        y: place.y - height - (18 + 14 * Math.abs(Math.sin(Math.PI * root.stride))) * Theme.dp
        width: Math.round((root.tall ? 46 : 36) * Theme.dp)
        height: width
        visible: root.world.stages.some(stage => stage.number === root.picked && stage.open)
        name: `${root.gameId}/hero`
    }
}
