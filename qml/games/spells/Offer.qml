import QtQuick
import Thumbcade.Controls

// The storm cloud or the heart, crossing the top of its parent with its symbol.
Item {
    id: root

    required property string name
    required property int symbol
    required property var colors
    // From 1 to 0.
    required property real remaining

    x: parent.width * (0.08 + 0.84 * remaining)
    y: (Theme.landscape ? 70 : 130) * Theme.dp + 6 * Theme.dp * Math.sin(30 * remaining)
    visible: remaining > 0
    opacity: Math.min(1, 12 * remaining, 12 * (1 - remaining))

    Art {
        anchors.centerIn: parent
        width: Math.round(72 * Theme.dp)
        height: width
        name: `spells/${root.name}`
    }

    Glyphs {
        y: -26 * Theme.dp
        queue: [root.symbol]
        colors: root.colors
    }
}
