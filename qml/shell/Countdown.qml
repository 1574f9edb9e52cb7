import QtQuick
import Thumbcade
import Thumbcade.Controls

Rectangle {
    id: root

    property int count

    width: 104 * Theme.dp
    height: width
    visible: count > 0
    radius: width / 2
    color: Qt.alpha(Theme.ink, 0.8)

    onCountChanged: {
        if (count === 0)
            return;
        Sound.play("shell/count", count === 1 ? 5 : 0);
        if (!Theme.calm)
            beat.restart();
    }

    NumberAnimation on scale {
        id: beat

        running: false
        from: 1.25
        to: 1
        duration: 200
        easing.type: Easing.OutCubic
    }

    Label {
        anchors.centerIn: parent
        text: root.count
        font.pixelSize: Theme.hugeText
    }
}
