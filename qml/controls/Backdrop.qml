import QtQuick

// A picture that covers its parent, drawn on another thread. Its file must ask to be sliced.
Item {
    id: root

    required property string name
    // All that `name` may become.
    property alias names: stock.names
    // A screenful at a phone's full density takes 18 MB, and gains little from it.
    readonly property real mostPixels: 1.5e6
    readonly property real shrink: Math.max(1, Screen.devicePixelRatio * Math.sqrt(width * height / mostPixels))

    anchors.fill: parent

    // A blur of it, until it is ready.
    Art {
        width: Math.ceil(root.width / 16)
        height: Math.ceil(root.height / 16)
        transformOrigin: Item.TopLeft
        scale: 16
        name: sharp.status === Image.Loading ? root.name : ""
    }

    Art {
        id: sharp

        width: Math.ceil(root.width / root.shrink)
        height: Math.ceil(root.height / root.shrink)
        transformOrigin: Item.TopLeft
        scale: root.shrink
        asynchronous: true
        name: root.name

        Stock {
            id: stock
        }
    }
}
