pragma ComponentBehavior: Bound

import QtQuick

// The friends' names. They stand over the thumbs' controls, which may be anywhere.
Item {
    id: root

    required property Battlefield field
    // What the leaders stand over, and how many friends' heads are there.
    required property rect covered
    property int friendsCovered: 0

    Repeater {
        model: root.field.stage.markers

        FriendMarker {
            required property point spot
            readonly property point camera: root.field.stage.camera

            area: Qt.size(root.width, root.height)
            covered: root.covered
            offset: Qt.point(root.field.zoom * (spot.x - camera.x), root.field.zoom * (spot.y - camera.y))

            onHiddenChanged: root.friendsCovered += hidden ? 1 : -1
        }
    }
}
