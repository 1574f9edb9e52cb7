import QtQuick
import Thumbcade.Controls

// The storm cloud or the heart, crossing the top of its parent with its symbol.
Item {
    id: root

    required property string name
    required property int symbol
    required property Lettering lettering
    required property real ceiling
    // From 1 to 0.
    required property real remaining

    x: parent.width * (0.06 + 0.74 * remaining)
    y: ceiling + Theme.dp * (35 + 4 * Math.sin(30 * remaining))
    visible: remaining > 0
    opacity: Math.min(1, 12 * remaining, 12 * (1 - remaining))

    Art {
        objectName: "offer"
        anchors.centerIn: parent
        width: Math.round(60 * Theme.dp)
        height: width
        name: `spells/${root.name}`
    }

    Glyphs {
        x: 46 * Theme.dp
        y: 16 * Theme.dp
        queue: [root.symbol]
        lettering: root.lettering
    }
}
