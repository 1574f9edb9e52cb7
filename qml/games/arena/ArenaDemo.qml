import QtQuick
import Thumbcade
import Thumbcade.Controls

Demo {
    id: root

    required property int skin

    color: "#131b2b"

    Crowd {
        anchors.fill: parent
        sheet: ":/art/arena/sprites.svg"
        zoom: Math.min(width / 310, height / 140)
        source: ArenaDemoScene {
            progress: root.progress
            skin: root.skin
        }
    }

    DemoStick {
        x: root.width - width - Theme.gap
        y: (root.height - height) / 2 - Theme.gap
        width: Math.round(0.23 * root.width)
        angle: -2 * root.during(0.35, 0.78)
        fingerSize: 0.8 * width
    }
}
