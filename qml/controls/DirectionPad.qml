pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Input

// Four keys in a diamond. A whole quarter answers for each, and a thumb can roll between them.
Item {
    id: root

    property color ink: Theme.text
    property color fill: Theme.raised
    // A Controls.Button, or -1.
    readonly property int held: {
        const dx = finger.x - width / 2;
        const dy = finger.y - height / 2;
        if (!finger.pressed || !enabled || Math.hypot(dx, dy) < width / 12)
            return -1;
        if (Math.abs(dx) > Math.abs(dy))
            return dx > 0 ? Controls.Right : Controls.Left;
        return dy > 0 ? Controls.Down : Controls.Up;
    }

    signal pressed(int direction)

    width: 3 * Theme.target
    height: width

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Direction pad")

    onHeldChanged: {
        if (held >= 0)
            root.pressed(held);
    }

    Repeater {
        model: 4

        Item {
            id: quarter

            required property int index

            anchors.fill: parent
            rotation: 90 * index

            Rectangle {
                x: width
                width: parent.width / 3
                height: width
                radius: Theme.radius
                color: root.held === quarter.index ? root.ink : root.fill
                border.color: root.ink
                border.width: 2 * Theme.dp

                Icon {
                    anchors.centerIn: parent
                    icon: "chevron"
                    color: root.held === quarter.index ? root.fill : root.ink
                }
            }
        }
    }

    MultiPointTouchArea {
        anchors.fill: parent
        visible: root.enabled
        touchPoints: TouchPoint {
            id: finger
        }
    }
}
