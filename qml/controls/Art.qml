import QtQuick

// One of our SVG files, drawn sharp at its size. To animate its size, use `scale`.
Image {
    id: root

    // Such as "snake/head".
    property string name
    property color color: "white"
    readonly property size pixels: Qt.size(Math.round(width), Math.round(height))
    property bool sized: false

    function takeSize(): void {
        if (pixels.width < 1 || pixels.height < 1)
            return;
        sourceSize = pixels;
        sized = true;
    }

    source: name && sized ? `image://art/${name}/${color}` : ""

    // A layout passes through many sizes before it settles, and each would draw the file anew.
    // The linter of Qt 6.4 does not know that callLater is a function.
    onPixelsChanged: Qt.callLater(takeSize) // qmllint disable type
}
