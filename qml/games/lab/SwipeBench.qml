import QtQuick
import Thumbcade
import Thumbcade.Controls

Bench {
    id: root

    // Degrees clockwise from up, or -1.
    property int bearing: -1

    hint: qsTr("Swipe anywhere. The ring is how far you must go")

    controls: [
        Picker {
            width: root.whole
            name: qsTr("Directions")
            labels: [qsTr("Four ways"), qsTr("Eight ways")]
            picked: area.diagonals ? 1 : 0

            onChosen: index => {
                area.diagonals = index === 1;
                root.bearing = -1;
            }
        },
        Slider {
            width: root.whole
            text: qsTr("Swipe length")
            valueText: Math.round(value)
            from: 10
            to: 80
            stepSize: 2
            value: Settings.swipeLength

            onChosen: length => Settings.swipeLength = length
        }
    ]

    Art {
        id: wheel

        anchors.centerIn: parent
        width: Math.round(0.8 * Math.min(parent.width, parent.height))
        height: width
        name: area.diagonals ? "lab/sectors-8" : "lab/sectors-4"

        Art {
            objectName: "sector"
            anchors.fill: parent
            visible: root.bearing >= 0
            rotation: root.bearing
            name: area.diagonals ? "lab/sector-8" : "lab/sector-4"
        }
    }

    Rectangle {
        anchors.centerIn: wheel
        width: 2 * Settings.swipeLength
        height: width
        radius: width / 2
        color: "#0f3357"
        border.color: Theme.gold
        border.width: 2
    }

    SwipeArea {
        id: area

        anchors.fill: parent

        onSwiped: direction => {
            root.bearing = direction < 4 ? 90 * direction : 90 * (direction - 4) + 45;
            Sound.play("shell/count", root.bearing / 30 - 5);
        }
    }
}
