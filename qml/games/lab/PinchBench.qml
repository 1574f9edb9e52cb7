import QtQuick
import Thumbcade.Controls
import Thumbcade.Input

Bench {
    id: root

    // The pinch works about the middle of the stage, so that resizing moves nothing.
    function centred(x: real, y: real): point {
        return Qt.point(x - stage.width / 2, y - stage.height / 2);
    }

    hint: InputWatch.device === InputWatch.Touch ? qsTr("Two fingers scale, turn and move")
                                                 : qsTr("Drag moves, the wheel scales, Shift and the wheel turn")
    readout: `${Math.round(100 * pinch.scale)} %   ${Math.round(pinch.rotation)}°`

    controls: Button {
        width: root.whole
        icon.name: "restart"
        text: qsTr("Reset")

        onClicked: pinch.reset()
    }

    Pinch {
        id: pinch
    }

    Item {
        objectName: "picture"
        x: root.stage.width / 2 + pinch.position.x
        y: root.stage.height / 2 + pinch.position.y
        scale: pinch.scale
        rotation: pinch.rotation

        // Drawn large, so that it stays sharp as it grows.
        Art {
            anchors.centerIn: parent
            width: Math.round(480 * Theme.dp)
            height: Math.round(0.75 * width)
            scale: 0.45
            name: "lab/postcard"
        }
    }

    MultiPointTouchArea {
        anchors.fill: parent

        onPressed: points => points.forEach(point => pinch.begin(point.pointId, root.centred(point.x, point.y)))
        onUpdated: points => points.forEach(point => pinch.move(point.pointId, root.centred(point.x, point.y)))
        onReleased: points => points.forEach(point => pinch.end(point.pointId))
        onCanceled: points => points.forEach(point => pinch.end(point.pointId))

        WheelHandler {
            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad

            onWheel: event => {
                const notches = (event.angleDelta.y || event.angleDelta.x) / 120;
                const turns = event.modifiers !== Qt.NoModifier;
                pinch.apply(root.centred(event.x, event.y), turns ? 1 : Math.pow(1.15, notches), turns ? 15 * notches : 0);
            }
        }
    }
}
