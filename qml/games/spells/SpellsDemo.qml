pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

// A finger draws the V that a ghost wears.
Demo {
    id: root

    required property SpellsGame game
    required property Lettering lettering
    readonly property real drawn: during(0.25, 0.8)

    function placeOf(share: real): point {
        const point = game.spellbook.symbols.along(SymbolPen.V, share);
        return Qt.point(0.76 * width + 0.26 * height * point.x, height * (0.42 + 0.28 * point.y));
    }

    color: "#2b2260"

    Art {
        x: 0.03 * root.width
        y: root.height - height - Theme.gap
        width: Math.round(0.55 * root.height)
        height: width
        name: root.drawn === 1 ? "spells/hero-won" : "spells/hero"

        Stock {
            names: ["spells/hero", "spells/hero-won"]
        }
    }

    Art {
        x: root.width * (0.52 - 0.08 * root.during(0, 0.8)) - width / 2
        y: 0.42 * root.height
        width: Math.round(0.46 * root.height)
        height: width
        name: "spells/wisp"
        mirror: true

        Glyphs {
            x: parent.width / 2
            size: 0.14 * root.height
            queue: [SymbolPen.V]
            lettering: root.lettering
        }
    }

    Repeater {
        model: 49

        Rectangle {
            required property int index
            readonly property point place: root.placeOf(index / 48)

            x: place.x - radius
            y: place.y - radius
            width: 0.07 * root.height
            height: width
            radius: width / 2
            visible: index / 48 <= root.drawn && root.drawn > 0
            color: root.drawn === 1 ? root.lettering.colors[SymbolPen.V] : "white"
        }
    }

    Finger {
        x: root.placeOf(root.drawn).x
        y: root.placeOf(root.drawn).y
        size: 0.3 * root.height
        down: root.drawn > 0 && root.drawn < 1
    }
}
