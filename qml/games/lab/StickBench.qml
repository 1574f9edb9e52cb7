import QtQuick
import Thumbcade
import Thumbcade.Controls

Bench {
    id: root

    // As shares of the room that the square has.
    property point place: Qt.point(0.6, 0.3)

    hint: qsTr("The stick drives the square")
    readout: `x ${stick.vector.x.toFixed(2)}   y ${stick.vector.y.toFixed(2)}`

    controls: [
        Slider {
            width: root.half
            text: qsTr("Size")
            valueText: `${Math.round(100 * value)} %`
            from: 0.7
            to: 1.4
            stepSize: 0.05
            value: Settings.stickSize

            onChosen: size => Settings.stickSize = size
        },
        Slider {
            width: root.half
            text: qsTr("Dead zone")
            valueText: `${Math.round(100 * value)} %`
            to: 0.5
            stepSize: 0.02
            value: Settings.deadZone

            onChosen: share => Settings.deadZone = share
        },
        Toggle {
            width: root.whole
            text: qsTr("Floats to my thumb")
            checked: Settings.floatingStick

            onClicked: Settings.floatingStick = !checked
        }
    ]

    FrameAnimation {
        running: stick.active

        onTriggered: {
            const stride = 320 * Theme.dp * Math.min(frameTime, 0.05);
            const held = share => Math.max(0, Math.min(1, share));
            root.place = Qt.point(held(root.place.x + stride * stick.vector.x / root.stage.width),
                                  held(root.place.y + stride * stick.vector.y / root.stage.height));
        }
    }

    Art {
        id: square

        objectName: "square"
        x: root.place.x * (root.stage.width - width)
        y: root.place.y * (root.stage.height - height)
        width: Math.round(52 * Theme.dp)
        height: width
        name: "lab/square"

        Item {
            anchors.centerIn: parent
            visible: stick.vector.x !== 0 || stick.vector.y !== 0
            rotation: Math.atan2(stick.vector.y, stick.vector.x) * 180 / Math.PI

            Rectangle {
                id: shaft

                x: 0.7 * square.width
                y: -height / 2
                width: square.width * Math.hypot(stick.vector.x, stick.vector.y)
                height: 3 * Theme.dp
                antialiasing: true
            }

            Icon {
                x: shaft.x + shaft.width - 0.6 * width
                y: -height / 2
                rotation: 90
                icon: "chevron"
            }
        }
    }

    Stick {
        id: stick

        anchors.fill: parent
        home: corner(Settings.leftHanded)
        Accessible.name: qsTr("Steer")
    }
}
