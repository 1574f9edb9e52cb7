import QtQuick
import Thumbcade.Controls

// A ghost of the spellbook, which wears one symbol as those in play do.
Item {
    id: root

    property alias picture: glyph.name
    property alias color: glyph.color
    // Keeps ghosts from bobbing in step.
    property real phase
    property real time

    // As when a spell has reached it.
    function banish(): void {
        puff.start();
    }

    function shakeHead(): void {
        shake.start();
    }

    width: 0.7 * height

    NumberAnimation on time {
        from: 0
        to: 2 * Math.PI
        duration: 2600
        loops: Animation.Infinite
        running: root.visible && !Theme.calm
    }

    Burst {
        id: shake

        duration: 500
    }

    Art {
        x: (root.width - width) / 2
        y: root.height * (0.41 + 0.02 * Math.sin(root.time + root.phase))
        width: Math.round(0.58 * root.height)
        height: width
        name: "spells/wisp"
        scale: puff.visible ? Math.min(1, Math.abs(3 * puff.time - 1)) : 1
        rotation: puff.visible ? 360 * puff.time : shake.visible ? 18 * (1 - shake.time) * Math.sin(20 * shake.time) : 0

        Burst {
            id: puff

            anchors.fill: parent
            duration: 650
        }
    }

    Art {
        x: (root.width - width) / 2
        y: 0.3 * root.height
        width: Math.round(0.8 * root.height)
        height: width
        visible: puff.visible
        name: "spells/puff"
        scale: 0.5 + puff.time
        opacity: 1 - puff.time
    }

    Rectangle {
        x: (root.width - width) / 2
        width: 0.48 * root.height
        height: 0.44 * root.height
        radius: 0.25 * height
        color: "#0b0820"
        scale: puff.visible ? 1 + 0.35 * Math.sin(Math.PI * puff.time) : 1

        Art {
            id: glyph

            anchors.centerIn: parent
            width: Math.round(0.36 * root.height)
            height: width
        }
    }
}
