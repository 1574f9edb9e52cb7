import QtQuick
import Thumbcade
import Thumbcade.Controls

// What a landing or a bonus paid. It springs up over the figure's head, and moves with the camera.
Label {
    id: root

    required property JumpGame game
    required property Item scene
    // Of an ordinary landing.
    required property color plain
    // In the scene.
    property point spot
    property real age

    function pop(line: string, streak: int): void {
        text = line;
        color = streak > 0 ? "#ffd75e" : plain;
        font.pixelSize = (streak > 0 ? 24 + 2 * Math.min(streak, 4) : 34) * Theme.dp;
        spot = game.position;
        ageing.restart();
    }

    objectName: "points"
    x: Math.max(Theme.gap, Math.min(parent.width - width - Theme.gap, scene.x + scene.scale * spot.x - width / 2))
    y: scene.y + scene.scale * (spot.y - 112) - height - (Theme.calm ? 0 : 26 * Theme.dp * age * (2 - age))
    visible: ageing.running
    scale: Theme.calm ? 1 : 1 + 0.5 * Math.sin(Math.PI * Math.min(1, 4 * age))
    opacity: Math.min(1, 5 * (1 - age))
    transformOrigin: Item.Bottom
    style: Text.Outline
    styleColor: color.hslLightness > 0.5 ? Theme.ink : "white"
    Accessible.ignored: true

    NumberAnimation on age {
        id: ageing

        running: false
        from: 0
        to: 1
        duration: 850
    }
}
