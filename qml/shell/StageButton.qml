import QtQuick
import Thumbcade
import Thumbcade.Controls

// The stage that is picked, on the begin panel. It leads to the map.
Pressable {
    id: root

    required property JourneyMap journey

    implicitHeight: Theme.target
    text: qsTr("Map")

    Accessible.description: label.text

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: root.down || root.hovered ? Qt.lighter(Theme.raised, 1.12) : Theme.raised
    }

    Label {
        id: label

        x: 1.5 * Theme.gap
        y: 4 * Theme.dp
        width: sign.x - x - Theme.gap
        height: 22 * Theme.dp
        text: `${root.journey.stage} · ${root.journey.stageName}`
        Accessible.ignored: true
    }

    Stars {
        x: label.x
        y: 27 * Theme.dp
        count: root.journey.stageStars
        size: 15 * Theme.dp
    }

    Row {
        id: sign

        x: root.width - width - 1.5 * Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gap / 2

        Icon {
            id: picture

            icon: "map"
            color: Theme.accent
        }

        Label {
            height: picture.height
            text: root.text
            color: Theme.accent
            Accessible.ignored: true
        }
    }

    FocusRing {}
}
