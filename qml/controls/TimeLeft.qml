import QtQuick
import Thumbcade

// The clock of a timed mode. It ticks through the last five seconds.
Rectangle {
    id: root

    // Negative in a mode without a clock.
    required property int seconds
    readonly property bool urgent: seconds <= 5

    anchors.horizontalCenter: parent.horizontalCenter
    y: Theme.gap / 2
    width: 76 * Theme.dp
    height: Theme.target - Theme.gap
    visible: seconds >= 0
    radius: height / 2
    scale: urgent ? 1.15 : 1
    color: urgent ? "#d6335a" : Qt.alpha(Theme.ink, 0.7)

    onSecondsChanged: {
        if (seconds > 0 && seconds <= 5)
            Sound.play("shell/count");
    }

    Label {
        anchors.centerIn: parent
        text: `${Math.floor(root.seconds / 60)}:${String(root.seconds % 60).padStart(2, "0")}`
        font.pixelSize: 22 * Theme.dp
    }
}
