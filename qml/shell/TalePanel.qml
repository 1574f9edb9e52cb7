pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// A strip of pictures between two stages, which arrive one by one. It fills the window.
Menu {
    id: root

    required property var pictures
    property int arrived: Theme.calm ? pictures.length : 0
    readonly property int columns: Theme.landscape ? 2 : 1
    // The button takes the last place in landscape, and a row of its own in portrait.
    readonly property int rows: Math.ceil(pictures.length / columns)
    readonly property real pictureWidth: Math.floor(Math.min((frame.width + Theme.gap) / columns - Theme.gap, 30 / 17 * (
        (frame.height - (Theme.landscape ? -Theme.gap : onward.height)) / rows - Theme.gap)))

    signal finished

    anchors.fill: parent

    Accessible.role: Accessible.Dialog
    Accessible.name: qsTr("The story goes on")

    Keys.onEscapePressed: finished()
    Keys.onBackPressed: finished()

    Component.onCompleted: onward.forceActiveFocus()

    Timer {
        interval: 1500
        repeat: true
        triggeredOnStart: true
        running: root.arrived < root.pictures.length

        onTriggered: Sound.play("shell/count", 4 * root.arrived++ - 7)
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.ink

        MultiPointTouchArea {
            anchors.fill: parent

            onReleased: root.arrived = Math.min(root.arrived + 1, root.pictures.length)
        }
    }

    SafeFrame {
        id: frame

        Grid {
            anchors.centerIn: parent
            columns: root.columns
            spacing: Theme.gap
            horizontalItemAlignment: Grid.AlignHCenter
            verticalItemAlignment: Grid.AlignVCenter

            Repeater {
                model: root.pictures

                Art {
                    required property int index
                    required property string modelData
                    property real arrival: index < root.arrived ? 1 : 0

                    objectName: "talePicture"
                    width: root.pictureWidth
                    height: Math.round(width * 17 / 30)
                    name: modelData
                    opacity: arrival
                    scale: 0.85 + 0.15 * arrival
                    rotation: (index % 2 === 0 ? -8 : 8) * (1 - arrival)

                    Behavior on arrival {
                        NumberAnimation {
                            duration: 5 * Theme.quick
                            easing.type: Easing.OutBack
                        }
                    }
                }
            }

            Button {
                id: onward

                width: Math.min(root.pictureWidth, 260 * Theme.dp)
                primary: true
                icon.name: "play"
                text: qsTr("Continue")

                onClicked: root.finished()
            }
        }
    }
}
