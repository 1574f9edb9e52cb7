import QtQuick

// A line of coaching near the bottom of its parent. It shows while it has a text.
Label {
    x: Theme.gap
    y: 0.94 * parent.height - height
    width: parent.width - 2 * x
    visible: text !== ""
    horizontalAlignment: Text.AlignHCenter
    font.pixelSize: 22 * Theme.dp
}
