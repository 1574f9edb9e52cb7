import QtQuick

// The ground, which slides under the camera. One tile is 360 by 208 units.
Image {
    id: root

    required property size area
    required property point camera
    required property real zoom
    required property int scenery
    // The tile is drawn once, at about its usual size, and scaled as the camera zooms.
    readonly property real detail: Math.max(1, Math.round(Math.min(area.width, area.height) / 540))

    x: -zoom * (((camera.x - area.width / 2 / zoom) % 360 + 360) % 360)
    y: -zoom * (((camera.y - area.height / 2 / zoom) % 208 + 208) % 208)
    width: detail * (area.width / zoom + 360)
    height: detail * (area.height / zoom + 208)
    transformOrigin: Item.TopLeft
    scale: zoom / detail
    source: `image://art/arena/floor-${scenery}`
    sourceSize.width: 360 * detail
    sourceSize.height: 208 * detail
    fillMode: Image.Tile
    horizontalAlignment: Image.AlignLeft
    verticalAlignment: Image.AlignTop
}
