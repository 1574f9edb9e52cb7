import QtQuick
import Thumbcade.Controls

// The wizard, about his middle. He springs to a spell and reels from a blow.
Item {
    id: root

    // Of the symbols.
    required property var colors
    // Seconds of play.
    required property real clock
    property bool beaten: false
    property bool cheering: false
    property bool facesLeft: false
    // The seconds that he is still dazed for.
    property real recoil: 0
    property real kick: 0
    property bool hurt: false
    readonly property point wand: Qt.point(x + (facesLeft ? -0.38 : 0.38) * body.width, y - 0.3 * body.height)

    function cast(color: color): void {
        spark.color = color;
        hurt = false;
        settling.restart();
    }

    function reel(): void {
        hurt = true;
        settling.restart();
    }

    NumberAnimation {
        id: settling

        target: root
        property: "kick"
        from: 1
        to: 0
        duration: 420
    }

    Art {
        id: body

        anchors.centerIn: parent
        anchors.verticalCenterOffset: Theme.calm || root.beaten ? 0
            : -Theme.dp * (root.cheering ? 22 * Math.abs(Math.sin(6 * root.clock)) : 2 * Math.sin(4 * root.clock) + 10 * Math.sin(Math.PI * root.kick))
        width: Math.round(92 * Theme.dp)
        height: width
        name: root.beaten || root.recoil > 0 || (root.hurt && root.kick > 0) ? "spells/hero-lost"
            : root.kick > 0 || root.cheering ? "spells/hero-won" : "spells/hero"
        mirror: root.facesLeft
        transformOrigin: Item.Bottom
        scale: Theme.calm || root.hurt ? 1 : 1 + 0.12 * root.kick
        rotation: Theme.calm ? 0 : 14 * root.kick * (root.hurt ? Math.sin(20 * root.kick) : root.facesLeft ? -1 : 1)

        Stock {
            names: ["spells/hero", "spells/hero-won", "spells/hero-lost"]
        }

        Art {
            x: (body.width - width) / 2
            y: -0.3 * height
            width: Math.round(76 * Theme.dp)
            height: width
            visible: root.recoil > 0
            name: "spells/dizzy"
            rotation: Theme.calm ? 0 : 14 * Math.sin(18 * root.recoil)
        }

        Art {
            id: spark

            x: (root.facesLeft ? 0.12 : 0.88) * body.width - width / 2
            y: 0.2 * body.height - height / 2
            width: Math.round(64 * Theme.dp)
            height: width
            visible: !root.hurt && root.kick > 0
            name: "spells/puff"
            scale: 1.2 - root.kick
            opacity: root.kick

            Stock {
                colors: root.colors
            }
        }
    }

    Gauge {
        x: -width / 2
        y: body.height / 2
        width: 60 * Theme.dp
        height: 6 * Theme.dp
        visible: root.recoil > 0
        value: Math.min(1, root.recoil / 1.5)
        text: qsTr("Dazed")
        fill: Theme.gold
    }
}
