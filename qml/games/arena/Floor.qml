import QtQuick

// Hexagons that slide under the camera. One tile is 180 by 104 units.
Image {
    id: root

    required property size area
    required property point camera
    required property real zoom
    // The tile is drawn once, at about its usual size, and scaled as the camera zooms.
    readonly property real detail: Math.max(1, Math.round(Math.min(area.width, area.height) / 540))

    x: -zoom * (((camera.x - area.width / 2 / zoom) % 180 + 180) % 180)
    y: -zoom * (((camera.y - area.height / 2 / zoom) % 104 + 104) % 104)
    width: detail * (area.width / zoom + 180)
    height: detail * (area.height / zoom + 104)
    transformOrigin: Item.TopLeft
    scale: zoom / detail
    source: "image://art/arena/floor"
    sourceSize.width: 180 * detail
    sourceSize.height: 104 * detail
    fillMode: Image.Tile
    horizontalAlignment: Image.AlignLeft
    verticalAlignment: Image.AlignTop
}
