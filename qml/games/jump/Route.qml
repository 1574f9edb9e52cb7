import QtQuick
import Thumbcade.Controls

// The way to the flag, with the figure on it and the spare net where it is given.
Gauge {
    id: root

    // From 0 to 1; negative for none.
    required property real spareAt
    readonly property int badge: Math.round(24 * Theme.dp)

    height: 10 * Theme.dp
    radius: height / 2
    text: qsTr("Way to the goal")
    color: Qt.alpha(Theme.ink, 0.55)
    border.color: "#80ffffff"
    fill: "transparent"

    Rectangle {
        width: root.width * root.value
        height: root.height
        radius: root.radius
        color: Theme.gold
    }

    Art {
        x: root.width - 0.2 * width
        y: root.height + 4 * Theme.dp - height
        width: Math.round(18 * Theme.dp)
        height: Math.round(28 * Theme.dp)
        name: "jump/flag-goal"
    }

    // Once it is given, it travels behind the figure.
    Art {
        x: (root.value < root.spareAt ? root.width * root.spareAt : root.width * root.value - 0.85 * width) - width / 2
        anchors.verticalCenter: parent.verticalCenter
        width: root.badge
        height: width
        visible: root.spareAt >= 0
        scale: root.value < root.spareAt ? 0.75 : 1
        name: "jump/spare"
    }

    Rectangle {
        x: root.width * root.value - width / 2
        anchors.verticalCenter: parent.verticalCenter
        width: root.badge
        height: width
        radius: width / 2

        Art {
            anchors.fill: parent
            name: "jump/head-calm"
        }
    }
}
