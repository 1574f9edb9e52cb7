pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Games

// A snake takes two turns to an apple, led by a finger. Beside it, a map of the chosen board.
Demo {
    id: root

    required property SnakeGame game
    readonly property int pitch: Math.max(4, Math.min((height - Theme.gap) / 6, (map.x - 2 * Theme.gap) / 9))
    readonly property int columns: 9
    // Right, down, and right again.
    readonly property var path: [9, 10, 11, 12, 13, 22, 31, 40, 41, 42]
    readonly property int headAt: 2 + Math.min(7, Math.floor(8 * progress))

    color: Lcd.ground

    Item {
        x: Math.round((map.x - width) / 2)
        y: Math.round((root.height - height) / 2)
        width: root.columns * root.pitch
        height: 6 * root.pitch

        Repeater {
            model: 6 * root.columns

            LcdCell {
                required property int index
                readonly property int age: root.headAt - root.path.indexOf(index)

                x: index % root.columns * root.pitch + Math.floor(line / 2)
                y: Math.floor(index / root.columns) * root.pitch + Math.floor(line / 2)
                width: root.pitch - line
                line: Math.max(1, Math.round(root.pitch / 12))
                ink: root.path.includes(index) && age > 0 && age < 6 ? Lcd.lit : Lcd.unlit
            }
        }

        Piece {
            cell: 43
            columns: root.columns
            pitch: root.pitch
            name: "snake/apple"
        }

        Piece {
            cell: root.path[root.headAt]
            columns: root.columns
            pitch: root.pitch
            name: root.headAt === 9 ? "snake/head-gaping" : "snake/head"
            artRotation: root.progress > 0.3 && root.progress < 0.68 ? 180 : 90
        }

        Finger {
            x: root.pitch * (6 + 2 * root.during(0.6, 0.72))
            y: root.pitch * (0.4 + 1.4 * root.during(0.22, 0.34))
            size: 2.2 * root.pitch
            down: root.progress > 0.15
        }
    }

    Rectangle {
        id: map

        readonly property int pitch: Math.max(1, (root.height - 2 * Theme.gap) / root.game.grid.rows)

        x: Math.round(root.width - width - 1.5 * Theme.gap)
        y: Math.round((root.height - height) / 2)
        width: root.game.grid.columns * pitch + 4
        height: root.game.grid.rows * pitch + 4
        color: Lcd.unlit
        border.color: Lcd.lit
        border.width: root.game.wraps ? 0 : 2

        Repeater {
            model: [...root.game.walls, ...root.game.portals]

            Rectangle {
                required property int index
                required property int modelData
                readonly property bool portal: index >= root.game.walls.length

                x: 2 + modelData % root.game.grid.columns * map.pitch
                y: 2 + Math.floor(modelData / root.game.grid.columns) * map.pitch
                width: map.pitch
                height: map.pitch
                radius: portal ? width / 2 : 0
                scale: portal ? 1.8 : 1
                color: Lcd.lit
            }
        }
    }
}
