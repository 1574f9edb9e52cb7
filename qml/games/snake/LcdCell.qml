import QtQuick
import Thumbcade.Games

// One element of the display: an outline round a filled square.
Rectangle {
    id: root

    required property color ink
    // The width of the outline, and of the gap inside it, in whole pixels.
    required property int line
    property bool solid: false

    height: width
    color: Lcd.ground
    border.color: ink
    border.width: line

    Rectangle {
        x: root.solid ? 0 : 2 * root.line
        y: x
        width: root.width - 2 * x
        height: width
        color: root.ink
    }
}
