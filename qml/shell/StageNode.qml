import QtQuick
import Thumbcade.Controls

// One stage on the map: its picture and number, and its stars or a lock.
Pressable {
    id: root

    // As in JourneyMap.worlds.
    required property var stage
    required property bool picked
    required property bool next
    // The last of its world.
    required property bool finale
    property real growth: 1

    width: Math.round(52 * Theme.dp)
    height: width
    text: `${stage.number} · ${stage.name}`

    Accessible.description: stage.open ? qsTr("Stars: %1").arg(stage.stars) : qsTr("Locked")

    // The stage that has just opened springs up.
    NumberAnimation {
        target: root
        property: "growth"
        running: root.next && !Theme.calm
        from: 0.6
        to: 1
        duration: 900
        easing.type: Easing.OutElastic
    }

    Icon {
        x: 0.76 * root.width
        y: -0.5 * height
        width: Math.round(26 * Theme.dp)
        visible: root.finale
        icon: "flag"
        color: "#ff6b8b"
    }

    Rectangle {
        anchors.centerIn: parent
        width: root.width + 10 * Theme.dp
        height: width
        visible: root.picked || root.next
        scale: root.growth
        radius: width / 2
        color: root.picked ? Theme.gold : Theme.accent
        border.color: Theme.ink
        border.width: Theme.dp
    }

    StageBadge {
        width: root.width
        scale: root.growth * (root.down ? 0.92 : 1)
        stage: root.stage
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - 7 * Theme.dp
        width: caption.width + 1.25 * Theme.gap
        height: 18 * Theme.dp
        radius: height / 2
        color: Theme.ink

        Row {
            id: caption

            anchors.centerIn: parent
            spacing: 2 * Theme.dp

            Label {
                height: 13 * Theme.dp
                visible: !!root.stage.art
                text: root.stage.number
                font.pixelSize: 12 * Theme.dp
                Accessible.ignored: true
            }

            Stars {
                visible: root.stage.open
                count: root.stage.stars
                size: 13 * Theme.dp
            }

            Icon {
                width: Math.round(13 * Theme.dp)
                visible: !root.stage.open
                icon: "lock"
                color: Theme.dimText
            }
        }
    }

    FocusRing {}
}
