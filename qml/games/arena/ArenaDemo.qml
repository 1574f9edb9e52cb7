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

    Art {
        id: base

        readonly property real angle: -2 * root.during(0.35, 0.78)

        x: root.width - width - Theme.gap
        y: (root.height - height) / 2 - Theme.gap
        width: Math.round(0.23 * root.width)
        height: width
        name: "shell/stick"

        Finger {
            x: base.width * (0.5 + 0.25 * Math.cos(base.angle))
            y: base.height * (0.5 + 0.25 * Math.sin(base.angle))
            size: 0.8 * base.width
            down: true
        }
    }
}
