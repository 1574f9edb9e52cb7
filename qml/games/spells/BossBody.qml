pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// A boss, about its middle. Each moves and falls in a way of its own.
Item {
    id: root

    // From 1 to 5.
    required property int boss
    required property string picture
    required property real span
    required property bool mirror
    // Seconds of play.
    required property real clock
    // From 0 to 1 over its fall, of which it shudders through the first third.
    required property real fall

    readonly property real end: Math.max(0, 1.5 * fall - 0.5)
    readonly property bool splitting: boss === 3 && end > 0
    // Lengths are in spans, and the turn is about its feet.
    readonly property var pose: Object.assign({x: 0, y: 0, turn: 0, size: 1, squash: 1},
        Theme.calm || !visible ? {} : end > 0 ? falling(end) : fall > 0 ? {x: 0.04 * Math.sin(160 * fall)} : gait(clock))

    function gait(time: real): var {
        const beat = Math.sin(3.5 * time);
        switch (boss) {
        case 1: // strides
            return {y: -0.07 * Math.abs(beat), turn: 6 * beat};
        case 2: // creaks in the wind
            return {turn: 4 * Math.sin(1.6 * time), squash: 1 + 0.03 * beat};
        case 3: // pull two ways
            return {x: 0.08 * beat, y: -0.06 * (1 - beat * beat), turn: -5 * beat};
        case 4: // hops
            return {y: -0.14 * Math.max(0, beat), squash: 1 + 0.12 * beat};
        default: // throbs
            return {turn: 4 * Math.sin(time), size: 1 + 0.05 * beat};
        }
    }

    function falling(share: real): var {
        switch (boss) {
        case 1: // sinks into his grave
            return {y: share, turn: 5 * Math.sin(30 * share)};
        case 2: // is felled
            return {turn: -Math.min(84, 200 * share * share)};
        case 4: // flies off like a balloon
            return {x: share * Math.sin(16 * share), y: -2.5 * share * share, turn: 40 * Math.cos(16 * share), size: 1 - share};
        case 5: // flares, then goes out
            return {y: 0.3 * Math.sin(Math.PI * share), size: 1 + Math.sin(1.5 * Math.PI * share)};
        default:
            return {};
        }
    }

    opacity: Math.min(1, 6 * (1 - fall))

    // The Gravedigger's grave.
    Rectangle {
        x: -width / 2
        y: root.span / 2 - height / 2
        width: root.span * Math.min(1, 4 * root.fall)
        height: 0.16 * root.span
        visible: root.boss === 1 && root.fall > 0
        radius: height / 2
        color: "#0b0618"
        border.color: "#6b4a34"
        border.width: 4 * Theme.dp
    }

    Item {
        anchors.centerIn: parent
        width: root.span
        height: width
        visible: !root.splitting
        clip: root.boss === 1 && root.end > 0

        Art {
            id: body

            x: root.pose.x * width
            y: root.pose.y * width
            width: root.span
            height: width
            name: root.picture
            mirror: root.mirror
            transformOrigin: Item.Bottom
            rotation: root.pose.turn
            scale: root.pose.size
            transform: Scale {
                origin.x: body.width / 2
                origin.y: body.height
                xScale: 1 / yScale
                yScale: root.pose.squash
            }
        }
    }

    // The Eclipse has the wizard's cat, and lets it fall.
    Art {
        x: 0.36 * root.span - width / 2
        y: root.span * (0.02 + 1.2 * root.end * root.end)
        width: Math.round(54 * Theme.dp)
        height: width
        visible: root.boss === 5
        name: "spells/cat"
        rotation: Theme.calm || !visible ? 0 : 12 * Math.sin(5 * root.clock) + 360 * root.end
    }

    // The Iron Twins come apart.
    Repeater {
        model: [-1, 1]

        Item {
            id: half

            required property int modelData

            x: (modelData - 1 + modelData * root.end) * width / 2
            y: -height / 2
            width: root.span / 2
            height: root.span
            visible: root.splitting
            clip: true
            transformOrigin: Item.Bottom
            rotation: Theme.calm ? 0 : modelData * Math.min(85, 200 * root.end * root.end)

            Art {
                x: half.modelData < 0 ? 0 : -half.width
                width: root.span
                height: width
                name: root.picture
                mirror: root.mirror
            }
        }
    }
}
