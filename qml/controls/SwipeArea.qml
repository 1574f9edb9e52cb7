import QtQuick
import Thumbcade
import Thumbcade.Input

// Reports swipes made anywhere on it, by any number of fingers or by the mouse.
MultiPointTouchArea {
    id: root

    property alias minimumLength: swipe.minimumLength
    property alias diagonals: swipe.diagonals

    // A Swipe.Direction.
    signal swiped(int direction)

    onPressed: points => points.forEach(point => swipe.begin(point.pointId, Qt.point(point.x, point.y)))
    onUpdated: points => points.forEach(point => swipe.move(point.pointId, Qt.point(point.x, point.y)))
    onReleased: points => points.forEach(point => {
        // A quick flick may have moved only by the time it lifts.
        swipe.move(point.pointId, Qt.point(point.x, point.y));
        swipe.end(point.pointId);
    })
    onCanceled: points => points.forEach(point => swipe.end(point.pointId))

    Swipe {
        id: swipe

        minimumLength: Settings.swipeLength

        onSwiped: direction => root.swiped(direction)
    }
}
