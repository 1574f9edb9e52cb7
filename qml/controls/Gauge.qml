import QtQuick

// A bar that is filled from the left.
Rectangle {
    id: root

    // From 0 to 1.
    required property real value
    // What it measures, for screen readers.
    required property string text
    property color fill: Theme.accent

    width: 128 * Theme.dp
    height: 4 * Theme.dp
    color: "#40ffffff"

    Accessible.role: Accessible.ProgressBar
    Accessible.name: text

    Rectangle {
        width: root.width * root.value
        height: root.height
        color: root.fill
    }
}
