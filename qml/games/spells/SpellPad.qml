import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

// Where spells are drawn, and pinched while a ghost asks for that.
SymbolArea {
    id: root

    // As in SpellsGame.
    required property int wanted
    readonly property bool pinchable: (wanted >> SpellsGame.Pinched & 1) === 1
    property int fingers: 0
    // Two fingers have been down together, perhaps for a pinch that fell short.
    property bool paired: false

    signal cast(int stroke)

    function squeeze(): void {
        if (!pinchable || resting.running)
            return;
        resting.start();
        drop();
        root.cast(SpellsGame.Pinched);
    }

    pen.expected: wanted

    onPressed: points => {
        points.forEach(point => pinch.begin(point.pointId, Qt.point(point.x, point.y)));
        pinch.reset();
    }
    onUpdated: points => {
        points.forEach(point => pinch.move(point.pointId, Qt.point(point.x, point.y)));
        if (fingers > 1 && pinch.scale < 0.7) {
            pinch.reset();
            squeeze();
        }
    }
    onReleased: points => points.forEach(point => pinch.end(point.pointId))
    onCanceled: points => points.forEach(point => pinch.end(point.pointId))
    onTouchUpdated: points => {
        if (points.length > fingers)
            paired = points.length > 1;
        fingers = points.length;
    }
    onDrawn: symbol => {
        const strayed = pinchable && paired && (wanted >> symbol & 1) === 0;
        root.cast(strayed ? SymbolPen.None : symbol | (InputWatch.device === InputWatch.Mouse ? SpellsGame.OneHanded : 0));
    }

    Pinch {
        id: pinch
    }

    // One turn of a wheel sends many events.
    Timer {
        id: resting

        interval: 300
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.RightButton

        onPressed: root.squeeze()
        onWheel: root.squeeze()
    }
}
