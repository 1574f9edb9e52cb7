pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The floor, the terrain, the crowd and the names, with the player's head in the middle.
Item {
    id: root

    required property ArenaStage stage
    // From 0 to 1: the camera leans in at a blow.
    property real punch
    // In a room, a long window sees no more of the arena than the server sends. Alone, a tall one
    // stands back, to show what is to the sides.
    readonly property real span: stage.party ? Math.max(Math.min(width, height), Math.max(width, height) / 2)
                                             : Math.max(Math.min(0.9 * width, height), Math.max(width, height) / 2.5)
    readonly property real zoom: Math.max(0.01, span / 2) / stage.sight * (1 + 0.08 * punch * punch)

    function hasDangerUnder(item: Item): bool {
        const corner = mapFromItem(item, 0, 0);
        return stage.hasDangerIn(Qt.rect(stage.camera.x + (corner.x - width / 2) / zoom, stage.camera.y + (corner.y - height / 2) / zoom,
                                         item.width / zoom, item.height / zoom));
    }

    Floor {
        area: Qt.size(root.width, root.height)
        camera: root.stage.camera
        zoom: root.zoom
        scenery: root.stage.scenery
    }

    Crowd {
        anchors.fill: parent
        visible: root.stage.scenery > 0
        source: root.stage.terrain
        sheet: ":/art/arena/terrain.svg"
        centre: root.stage.camera
        zoom: root.zoom
    }

    Crowd {
        anchors.fill: parent
        source: root.stage.world
        sheet: ":/art/arena/sprites.svg"
        centre: root.stage.camera
        zoom: root.zoom
    }

    Crowd {
        anchors.fill: parent
        source: root.stage.faces
        sheet: ":/art/arena/faces.svg"
        centre: root.stage.camera
        zoom: root.zoom
    }

    Item {
        x: root.width / 2 - root.zoom * root.stage.camera.x
        y: root.height / 2 - root.zoom * root.stage.camera.y

        Repeater {
            model: root.stage.tags

            Label {
                required property string name
                required property point spot

                x: root.zoom * spot.x - width / 2
                y: root.zoom * spot.y + 2 * Theme.dp
                // Gives way to the player's head.
                opacity: Math.min(1, root.zoom * Math.hypot(spot.x - root.stage.camera.x, spot.y - root.stage.camera.y) / (30 * Theme.dp) - 1.2)
                text: name
                color: "#c0ffffff"
                font.pixelSize: 12 * Theme.dp
                Accessible.ignored: true
            }
        }
    }
}
