import QtQuick

// A demo's thumb stick, with a finger on it.
Art {
    id: root

    // Where the finger is: in radians from the right, and in widths from the middle.
    property real angle
    property real reach: 0.25
    property alias fingerSize: finger.size

    height: width
    name: "shell/stick"

    Finger {
        id: finger

        x: root.width * (0.5 + root.reach * Math.cos(root.angle))
        y: root.height * (0.5 + root.reach * Math.sin(root.angle))
        size: 0.7 * root.width
        down: true
    }
}
