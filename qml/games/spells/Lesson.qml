import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

// A symbol to trace, and a finger that shows how.
Item {
    id: root

    required property SymbolSet symbols
    required property int symbol
    required property Lettering lettering
    property real progress
    readonly property bool pinch: symbol === SpellsGame.Pinched
    readonly property real spread: 1 - 0.75 * Math.max(0, Math.min(1, progress))
    readonly property point tip: pinch ? Qt.point(spread, -spread) : symbols.along(symbol, progress)

    width: Math.round(130 * Theme.dp)
    height: width

    NumberAnimation on progress {
        from: -0.2
        to: 1.3
        duration: 2000
        loops: Animation.Infinite
        running: root.visible && !Theme.calm
    }

    Art {
        anchors.fill: parent
        name: root.lettering.pictures[root.symbol]
        color: root.lettering.colors[root.symbol]
        opacity: 0.7

        Stock {
            names: root.lettering.pictures
            colors: root.lettering.colors
        }
    }

    Finger {
        x: root.width * (0.5 + 0.38 * root.tip.x)
        y: root.height * (0.5 + 0.38 * root.tip.y)
        down: root.progress >= 0 && root.progress <= 1
    }

    Finger {
        x: root.width * (0.5 - 0.38 * root.tip.x)
        y: root.height * (0.5 - 0.38 * root.tip.y)
        visible: root.pinch
        down: root.progress >= 0 && root.progress <= 1
    }
}
