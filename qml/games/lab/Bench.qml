import QtQuick
import Thumbcade.Controls

// One of the Lab's benches: a stage to touch, and under or beside it, its controls.
Item {
    id: root

    // At the foot and at the head of the stage.
    property string hint
    property string readout
    default property alias content: stageItem.data
    property alias controls: controlFlow.data
    readonly property alias stage: stageItem
    // The width of a control that takes a whole row, and of one that takes half.
    readonly property real whole: Math.floor(Theme.landscape ? Math.max(250 * Theme.dp, 0.3 * width) : width)
    readonly property real half: Math.floor((whole - controlFlow.spacing) / 2)

    anchors.fill: parent

    Rectangle {
        id: stageItem

        width: Theme.landscape ? root.width - root.whole - Theme.gap : root.width
        height: Theme.landscape ? root.height : root.height - scroller.height - Theme.gap
        color: "#0f3357"
        clip: true

        Image {
            anchors.fill: parent
            source: "image://art/lab/paper"
            sourceSize.width: Math.round(80 * Theme.dp)
            sourceSize.height: Math.round(80 * Theme.dp)
            fillMode: Image.Tile
        }

        Caption {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            text: root.hint
            ink: "#b8dcff"
        }

        Caption {
            text: root.readout
        }
    }

    Scroller {
        id: scroller

        x: root.width - width
        y: Theme.landscape ? (root.height - height) / 2 : root.height - height
        width: root.whole
        height: Math.min(contentHeight, (Theme.landscape ? 1 : 0.6) * root.height)
        contentHeight: controlFlow.height

        Flow {
            id: controlFlow

            width: root.whole
            spacing: Theme.gap / 2
        }
    }
}
