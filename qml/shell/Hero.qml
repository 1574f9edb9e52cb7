import QtQuick
import Thumbcade.Controls

// A game's mascot on the result panel: it leaps in a burst of light, or slumps.
Item {
    id: root

    required property string gameId
    required property bool cheers
    required property bool slumps
    // From 0 to 1 as it arrives.
    property real time: 1

    function play(): void {
        if (!Theme.calm)
            arriving.restart();
    }

    height: width

    NumberAnimation {
        id: arriving

        target: root
        property: "time"
        from: 0
        to: 1
        duration: 1700
    }

    Art {
        anchors.centerIn: parent
        width: Math.round(1.25 * root.width)
        height: width
        visible: root.cheers
        name: "shell/rays"
        color: Theme.gold
        scale: Math.min(1, 6 * root.time)
        rotation: 90 * Math.sin(root.time * Math.PI / 2)
    }

    Art {
        readonly property real hop: Math.abs(Math.sin(3 * Math.PI * root.time)) * (1 - root.time)

        y: root.cheers ? -0.3 * height * hop : 0
        width: root.width
        height: width
        name: root.visible ? `${root.gameId}/hero${root.cheers ? "-won" : root.slumps ? "-lost" : ""}` : ""
        transformOrigin: Item.Bottom
        rotation: root.cheers ? 0 : 9 * Math.sin(5 * Math.PI * root.time) * (1 - root.time)
    }
}
