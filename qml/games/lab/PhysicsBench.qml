import QtQuick
import Thumbcade
import Thumbcade.Controls

Bench {
    id: root

    required property LabGame game
    readonly property LabPhysics physics: game.physics
    readonly property var counts: [1, 10, 50, 200, 1000, 5000, 10000, 20000, 50000]

    hint: qsTr("Fling the balls with a finger")
    readout: qsTr("%1 balls   step %2 ms   %3 frames a second").arg(physics.ballsLeft)
        .arg(physics.stepMs.toFixed(3)).arg(Math.round(physics.framesPerSecond))

    Component.onCompleted: physics.running = true
    Component.onDestruction: physics.running = false

    controls: [
        Picker {
            width: root.whole
            name: qsTr("Boundary")
            labels: [qsTr("Remove"), qsTr("Fountain"), qsTr("Wrap"), qsTr("Bounce")]
            picked: root.physics.rule

            onChosen: rule => {
                // A fountain needs gravity, and drifting needs none.
                root.physics.gravity = rule === 1 ? 600 : 0;
                root.physics.rule = rule;
            }
        },
        Slider {
            width: root.whole
            text: qsTr("Count")
            valueText: root.physics.count
            to: root.counts.length - 1
            stepSize: 1
            value: root.counts.indexOf(root.physics.count)

            onChosen: index => root.physics.count = root.counts[index]
        },
        Slider {
            width: root.half
            text: qsTr("Gravity")
            valueText: value
            to: 1500
            stepSize: 50
            value: root.physics.gravity

            onChosen: gravity => root.physics.gravity = gravity
        },
        Slider {
            width: root.half
            text: qsTr("Wind")
            valueText: value
            from: -500
            to: 500
            stepSize: 50
            value: root.physics.wind

            onChosen: wind => root.physics.wind = wind
        },
        Slider {
            width: root.half
            text: qsTr("Friction")
            valueText: value.toFixed(1)
            to: 3
            value: root.physics.friction

            onChosen: friction => root.physics.friction = friction
        },
        Slider {
            width: root.half
            text: qsTr("Restitution")
            valueText: value.toFixed(2)
            stepSize: 0.05
            value: root.physics.restitution

            onChosen: restitution => root.physics.restitution = restitution
        }
    ]

    Binding {
        target: root.physics
        property: "size"
        value: Qt.size(root.stage.width, root.stage.height)
        restoreMode: Binding.RestoreNone
    }

    Crowd {
        anchors.fill: parent
        centre: Qt.point(width / 2, height / 2)
        sheet: ":/art/shell/sprites.svg"
        source: root.physics
    }

    MultiPointTouchArea {
        property real movedAt: 0

        anchors.fill: parent

        onPressed: movedAt = Date.now()
        onUpdated: points => {
            const seconds = Math.max(0.008, (Date.now() - movedAt) / 1000);
            movedAt = Date.now();
            points.forEach(point => root.physics.fling(Qt.point(point.x, point.y), 44 * Theme.dp,
                Qt.point((point.x - point.previousX) / seconds, (point.y - point.previousY) / seconds)));
        }
    }
}
