import QtQuick
import Thumbcade.Controls

// What stands between the viewer and one world, along the foot of a tall window.
Art {
    id: root

    required property int world
    required property bool present
    required property bool live
    property real risen: present ? 1 : 0

    y: parent.height + 1 - risen * Math.min(height, 0.2 * parent.height)
    width: parent.width
    height: Math.round(0.425 * width)
    visible: risen > 0
    asynchronous: true
    name: Theme.landscape ? "" : `jump/foreground-${world}`

    Behavior on risen {
        enabled: root.live && !Theme.calm

        NumberAnimation {
            duration: 900
            easing.type: Easing.InOutQuad
        }
    }
}
