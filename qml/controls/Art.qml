import QtQuick

// One of our SVG files, drawn sharp at its size. To animate its size, use `scale`.
Image {
    id: root

    // Such as "snake/head".
    property string name
    property color color: "white"

    source: name && width >= 1 && height >= 1 ? `image://art/${name}/${color}` : ""
    sourceSize.width: Math.round(width)
    sourceSize.height: Math.round(height)
}
