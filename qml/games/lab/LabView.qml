pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

GameView {
    id: root

    readonly property LabGame game: round.game as LabGame
    readonly property var benches: [
        {icon: "finger", name: qsTr("Touch"), component: touch},
        {icon: "pinch", name: qsTr("Pinch"), component: pinch},
        {icon: "swipe", name: qsTr("Swipe"), component: swipe},
        {icon: "stick", name: qsTr("Stick"), component: stick},
        {icon: "pen", name: qsTr("Symbols"), component: symbols},
        {icon: "balls", name: qsTr("Physics"), component: physics}
    ]
    property int current: -1
    property Item bench

    // Only the open bench exists.
    function open(index: int): void {
        if (index === current)
            return;
        if (bench) {
            bench.visible = false;
            bench.destroy();
        }
        current = index;
        bench = benches[index].component.createObject(holder);
    }

    drawsOwnScore: true
    continuous: current === 5
    demo: LabDemo {
        hint: qsTr("Try every control, and set them up to suit your thumbs.")
    }

    Component.onCompleted: open(0)

    Component {
        id: touch

        TouchBench {}
    }

    Component {
        id: pinch

        PinchBench {}
    }

    Component {
        id: swipe

        SwipeBench {}
    }

    Component {
        id: stick

        StickBench {}
    }

    Component {
        id: symbols

        SymbolBench {
            game: root.game
        }
    }

    Component {
        id: physics

        PhysicsBench {
            game: root.game
        }
    }

    SafeFrame {
        visible: root.round.state === Round.Playing

        Label {
            x: Theme.gap
            width: (Theme.landscape ? tabs.x : parent.width - Theme.target) - 2 * x
            height: Theme.target
            text: root.benches[root.current]?.name ?? ""
            font.pixelSize: Theme.titleText
        }

        Row {
            id: tabs

            x: Theme.landscape ? parent.width - Theme.target - 2 * Theme.gap - width : 0
            y: Theme.landscape ? 0 : parent.height - height
            width: Theme.landscape ? 6 * 54 * Theme.dp : parent.width
            spacing: 3 * Theme.dp

            Repeater {
                model: 6

                Button {
                    required property int index

                    width: (tabs.width - 5 * tabs.spacing) / 6
                    height: Theme.target
                    primary: index === root.current
                    iconOnly: true
                    icon.name: root.benches[index].icon
                    text: root.benches[index].name

                    onClicked: root.open(index)
                }
            }
        }

        Item {
            id: holder

            anchors.fill: parent
            anchors.topMargin: Theme.target + Theme.gap
            anchors.bottomMargin: Theme.landscape ? 0 : Theme.target + Theme.gap
        }
    }
}
