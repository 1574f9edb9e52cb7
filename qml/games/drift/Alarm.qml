import QtQuick
import Thumbcade.Controls

// A red rim that throbs round the field.
Rectangle {
    id: root

    color: "transparent"
    border.color: "#ff3d5a"
    border.width: Theme.gap

    SequentialAnimation on opacity {
        running: root.visible && !Theme.calm
        loops: Animation.Infinite

        NumberAnimation {
            to: 0.2
            duration: 500
        }

        NumberAnimation {
            to: 1
            duration: 300
        }
    }
}
