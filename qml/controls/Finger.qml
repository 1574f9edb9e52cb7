import QtQuick

// A demo's pointing hand. Its position is the fingertip.
Item {
    id: root

    property bool down: false
    property real size: 44 * Theme.dp

    Rectangle {
        anchors.centerIn: parent
        width: 0.55 * root.size
        height: width
        radius: width / 2
        visible: root.down
        color: "#80ffffff"
    }

    Art {
        objectName: "hand"
        x: -0.39 * width
        y: root.down ? -0.08 * height : 0.06 * height
        width: Math.round(root.size)
        height: width
        name: "shell/hand"
    }
}
