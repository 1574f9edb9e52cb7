pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Games

// The board in either look, turned on its side for a landscape window.
Item {
    id: root

    required property SnakeGame game
    // The space that it may take, with its rim.
    required property size room
    readonly property int columns: game.grid.columns
    readonly property int rows: game.grid.rows
    readonly property real fit: Math.min((game.rotated ? room.height : room.width) / (columns + 1),
                                         (game.rotated ? room.width : room.height) / (rows + 1))
    // Whole pixels keep the lines sharp, but would leave a small map much too small.
    readonly property real pitch: fit < 8 ? Math.max(1, fit) : Math.floor(fit)
    readonly property int line: Math.max(1, Math.round(pitch / 12))

    // Of the cell with this column and row.
    function middleOf(place: point): point {
        return Qt.point((place.x + 0.5) * pitch, (place.y + 0.5) * pitch);
    }

    objectName: "board"
    width: columns * pitch
    height: rows * pitch
    rotation: game.rotated ? -90 : 0

    // The outer wall on the LCD, and in colour its footing. The layers draw an edge that wraps.
    Rectangle {
        anchors.fill: parent
        anchors.margins: -Math.max(2, Math.round(root.pitch * (root.game.lcd ? 0.33 : 0.62)))
        visible: !root.game.wraps
        radius: root.game.lcd ? 0 : root.pitch / 3
        color: "transparent"
        border.width: -anchors.margins - (root.game.lcd ? 1 : 0)
        border.color: root.game.lcd ? Lcd.lit : Theme.ink
    }

    Layer {
        visible: !root.game.lcd
        source: root.game.ground
        sheet: ":/art/snake/ground.svg"
    }

    Repeater {
        model: root.game.lcd ? root.game.grid : null

        LcdCell {
            required property int index

            x: index % root.columns * root.pitch + Math.floor(line / 2)
            y: Math.floor(index / root.columns) * root.pitch + Math.floor(line / 2)
            width: root.pitch - line
            line: root.line
        }
    }

    Layer {
        source: root.game.things
        sheet: root.game.lcd ? ":/art/snake/things-lcd.svg" : ":/art/snake/things.svg"
    }

    Layer {
        source: root.game.snakes
        sheet: ":/art/snake/shapes.svg"
    }

    // In colour the head is among the sprites, and this only marks its cell.
    Item {
        objectName: "head"
        x: root.game.headPlace.x * root.pitch
        y: root.game.headPlace.y * root.pitch
        width: root.pitch
        height: root.pitch
        rotation: 90 * root.game.facing

        Art {
            anchors.fill: parent
            visible: root.game.lcd
            scale: 1.2
            name: heads.names[!root.game.lcd ? 0 : root.game.cause ? 2 : root.game.gaping ? 1 : 0]
            color: Lcd.lit

            Stock {
                id: heads

                names: ["snake/head", "snake/head-gaping", "snake/head-crashed"]
            }
        }
    }

    component Layer: Crowd {
        anchors.fill: parent
        anchors.margins: -Math.ceil(root.pitch)
        centre: Qt.point((root.columns - 1) / 2, (root.rows - 1) / 2)
        zoom: root.pitch
    }
}
