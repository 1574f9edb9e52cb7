import QtQuick
import Thumbcade
import Thumbcade.Controls

Pressable {
    id: root

    required property GameInfo info
    readonly property bool roomy: height > 140 * Theme.dp
    readonly property real inset: 4 * Theme.dp

    text: info.name
    scale: down ? 0.96 : 1

    Accessible.description: info.tagline

    Behavior on scale {
        NumberAnimation {
            duration: Theme.quick
        }
    }

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius
        color: root.hovered ? Theme.raised : Theme.surface
    }

    Rectangle {
        id: picture

        anchors.fill: parent
        anchors.margins: root.inset
        anchors.bottomMargin: (root.roomy ? 48 : 30) * Theme.dp
        radius: Theme.radius - root.inset
        color: root.info.backdrop

        Art {
            anchors.centerIn: parent
            width: Math.floor(Math.min(parent.width, 1.5 * parent.height))
            height: Math.floor(width / 1.5)
            name: `${root.info.gameId}/cover`
        }

        Rectangle {
            anchors.top: parent.top
            anchors.right: parent.right
            anchors.margins: root.inset
            width: waiting.width + 2 * Theme.gap
            height: 22 * Theme.dp
            visible: root.info.suspended
            radius: height / 2
            color: Theme.gold

            Label {
                id: waiting

                anchors.centerIn: parent
                text: qsTr("Continue")
                color: Theme.ink
                font.pixelSize: 12 * Theme.dp
            }
        }
    }

    Label {
        id: name

        anchors.top: picture.bottom
        anchors.left: parent.left
        anchors.leftMargin: 1.25 * Theme.gap
        anchors.right: best.visible ? best.left : best.right
        height: 29 * Theme.dp
        text: root.info.name
        Accessible.ignored: true
    }

    Label {
        anchors.top: name.bottom
        anchors.topMargin: -5 * Theme.dp
        anchors.left: name.left
        width: parent.width - 2 * name.x
        visible: root.roomy
        text: root.info.tagline
        color: Theme.dimText
        font.pixelSize: 13 * Theme.dp
        Accessible.ignored: true
    }

    Row {
        id: best

        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: name.verticalCenter
        visible: root.info.best > 0 && root.width > 100 * Theme.dp
        spacing: 2 * Theme.dp

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(14 * Theme.dp)
            icon: "trophy"
            color: Theme.gold
        }

        Label {
            text: root.info.best
            color: Theme.gold
            font.pixelSize: Theme.smallText
            Accessible.name: qsTr("Best %1").arg(root.info.best)
        }
    }

    FocusRing {}
}
