import QtQuick
import Thumbcade
import Thumbcade.Input

// An area to draw symbols on, with any number of fingers. The ink takes a symbol's colour as soon
// as the stroke looks like it.
MultiPointTouchArea {
    id: root

    readonly property alias pen: pen
    readonly property alias ink: ink
    // By SymbolPen.Symbol.
    readonly property var colors: ["#ffffff", "#ff6b7d", "#62b8ff", "#6fe58a", "#ffa94d", "#fff066", "#d59bff", "#ff8fd8"]
    // The ink stays grey and crumbles, since no stroke would count.
    property bool muted: false

    // With the stroke's points, and a SymbolPen.Symbol: None for one that was not read.
    signal drawn(int symbol, var trail)

    // Shows a stroke that no finger drew.
    function replay(trail: var, symbol: int): void {
        ink.trace(-1, trail, colors[symbol]);
        ink.finish(-1, symbol === SymbolPen.None);
    }

    function drop(): void {
        pen.cancel();
        ink.clear();
    }

    onPressed: points => points.forEach(point => pen.begin(point.pointId, Qt.point(point.x, point.y)))
    onUpdated: points => points.forEach(point => pen.move(point.pointId, Qt.point(point.x, point.y)))
    onReleased: points => points.forEach(point => {
        pen.move(point.pointId, Qt.point(point.x, point.y));
        pen.end(point.pointId);
    })
    onCanceled: drop()
    onVisibleChanged: drop()

    SymbolPen {
        id: pen

        onMoved: finger => ink.trace(finger, trail, root.muted ? "#8a87a3" : root.colors[symbol])
        onFinished: (finger, read) => {
            ink.finish(finger, root.muted || read === SymbolPen.None);
            root.drawn(read, trail);
        }
    }

    FrameAnimation {
        running: ink.drying

        onTriggered: ink.age(Math.min(frameTime, 0.05))
    }

    Crowd {
        anchors.fill: parent
        centre: Qt.point(width / 2, height / 2)
        sheet: ":/art/shell/sprites.svg"
        source: Ink {
            id: ink

            width: 12 * Theme.dp
        }
    }
}
