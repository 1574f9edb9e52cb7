import QtQuick
import Thumbcade.Input

// Marks its parent while that has the focus and the player is using keys.
Rectangle {
    anchors.fill: parent
    anchors.margins: -3 * Theme.dp
    visible: parent.activeFocus && InputWatch.device === InputWatch.Keyboard
    radius: Theme.radius + 3 * Theme.dp
    color: "transparent"
    border.color: Theme.text
    border.width: 2 * Theme.dp
}
