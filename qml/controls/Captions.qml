pragma ComponentBehavior: Bound

import QtQuick

// Short texts, such as points, that float up from where something happened and fade.
Item {
    id: root

    // Any more are dropped: nobody could read them.
    readonly property int most: 8

    // They stay inside it.
    property rect room: Qt.rect(0, 0, width, height)

    signal popping(point at)

    // `size` is in dp.
    function pop(text: string, at: point, color: color, size: real): void {
        popping(at);
        if (children.length < most)
            caption.createObject(root, {text: text, at: at, color: color, size: size});
    }

    anchors.fill: parent

    Component {
        id: caption

        Label {
            id: label

            required property point at
            required property real size
            property real age

            x: Math.max(root.room.left, Math.min(root.room.right - width, at.x - width / 2))
            y: Math.max(root.room.top, at.y - height - (Theme.calm ? 0 : 30 * Theme.dp * age * (2 - age)))
            opacity: Math.min(1, 3 * (1 - age))
            font.pixelSize: size * Theme.dp
            // Light figures would be lost on a light floor.
            style: color.hslLightness > 0.6 ? Text.Outline : Text.Normal
            styleColor: Theme.ink
            Accessible.ignored: true

            // It gives way to a later one in the same place.
            Connections {
                function onPopping(at: point): void {
                    if (label.age > 0.05 && Math.hypot(at.x - label.at.x, at.y - label.at.y) < 16 * Theme.dp)
                        label.visible = false;
                }

                target: root
            }

            NumberAnimation on age {
                from: 0
                to: 1
                // Words need longer than a number.
                duration: 600 + 50 * label.text.length

                onStopped: label.destroy()
            }
        }
    }
}
