import QtQuick
import Thumbcade
import Thumbcade.Controls

// The current notice, over every menu, until it is dismissed. It takes no key from them.
SafeFrame {
    id: root

    // Without it, a player with only a keyboard could not be rid of the notice.
    Timer {
        interval: 15000
        running: true
        repeat: true

        onTriggered: Notices.dismiss()
    }

    Rectangle {
        id: bar

        // A notice may come before the window does, when no screen reader is listening yet.
        readonly property string spoken: Window.active ? Accessible.name : ""

        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, 480 * Theme.dp)
        height: Math.max(message.height, Theme.target) + 3 * Theme.gap
        radius: Theme.radius
        color: Theme.surface
        border.color: Theme.gold
        border.width: 2 * Theme.dp

        Accessible.role: Accessible.AlertMessage
        Accessible.name: Notices.current

        onSpokenChanged: {
            if (spoken)
                Platform.announce(bar);
        }

        MultiPointTouchArea {
            anchors.fill: parent
        }

        Label {
            id: message

            anchors.verticalCenter: parent.verticalCenter
            x: 1.5 * Theme.gap
            width: dismiss.x - x - Theme.gap
            wrapMode: Text.Wrap
            fontSizeMode: Text.FixedSize
            text: Notices.current
            font.pixelSize: Theme.smallText
            Accessible.ignored: true
        }

        Button {
            id: dismiss

            anchors.right: parent.right
            anchors.rightMargin: 1.5 * Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            focusPolicy: Qt.NoFocus
            icon.name: "check"
            iconOnly: true
            text: qsTr("OK")

            onClicked: Notices.dismiss()
        }
    }
}
