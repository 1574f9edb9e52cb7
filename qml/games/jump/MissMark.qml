pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// Where a jump missed, how far that is from the centre, and why. After a net it stays until the next hold.
Item {
    id: root

    required property JumpGame game
    required property Item scene
    // The result panel takes over the words.
    required property bool over
    property bool shown
    property point spot
    property point wanted
    readonly property point at: Qt.point(scene.x + scene.scale * spot.x, scene.y + scene.scale * spot.y)

    function note(): void {
        shown = game.fallen || (shown && game.grounded && remedy.text !== "");
        if (!game.fallen)
            return;
        spot = game.missedAt;
        wanted = game.wanted;
        cause.text = game.cause;
        remedy.text = game.remedy;
    }

    objectName: "miss"
    visible: shown

    Repeater {
        model: 8

        Rectangle {
            required property int index

            x: root.at.x + root.scene.scale * (root.wanted.x - root.spot.x) * (index + 1) / 8 - width / 2
            y: root.at.y + root.scene.scale * (root.wanted.y - root.spot.y) * (index + 1) / 8 - width / 2
            width: 7 * Theme.dp
            height: width
            visible: remedy.text !== ""
            radius: width / 2
            color: "#d6335a"
            border.color: "white"
            border.width: Theme.dp
        }
    }

    // It stands in the scene, so that the figure falls in front of it.
    Art {
        parent: root.scene
        x: root.spot.x - width / 2
        y: root.spot.y - height / 2
        z: root.game.depth - 0.1
        scale: 1 / root.scene.scale
        visible: root.shown
        width: Math.round(26 * Theme.dp)
        height: width
        name: "jump/miss"
    }

    // It keeps out of the figure's way: below the jump, or in a wide window behind the block that it left.
    Rectangle {
        readonly property real behind: root.scene.x + (root.game.facesLeft ? 1 : -1) * (width / 2 + 140 * root.scene.scale)

        x: Math.max(Theme.gap, Math.min(root.width - width - Theme.gap, (Theme.landscape ? behind : root.at.x) - width / 2))
        y: Math.min(root.height - height - 60 * Theme.dp, root.scene.y + (Theme.landscape ? -height / 2 : 115 * root.scene.scale))
        width: Math.max(cause.width, remedy.width) + 3 * Theme.gap
        height: cause.height + (remedy.text ? remedy.height : 0) + 1.5 * Theme.gap
        visible: !root.over
        radius: Theme.radius
        color: "#d6335a"

        Label {
            id: cause

            anchors.horizontalCenter: parent.horizontalCenter
            y: 0.75 * Theme.gap
        }

        Label {
            id: remedy

            anchors.horizontalCenter: parent.horizontalCenter
            anchors.top: cause.bottom
            font.pixelSize: 14 * Theme.dp
        }
    }

    Connections {
        function onMissed(): void {
            root.note();
        }

        function onPosed(): void {
            if (!root.game.fallen && (root.game.charging || !root.game.netTorn))
                root.shown = false;
        }

        target: root.game
    }
}
