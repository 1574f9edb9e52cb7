import QtQuick
import Thumbcade
import Thumbcade.Input

// The stick under one thumb and the primary button under the other, while fingers are in use.
Item {
    id: root

    required property Controls controls
    // Of the button.
    required property string icon
    required property string text
    readonly property real buttonTop: button.home.y - button.size / 2 - Theme.gap

    anchors.fill: parent
    visible: InputWatch.device === InputWatch.Touch && (controls.enabled || stick.active || button.down)

    Stick {
        id: stick

        x: Settings.leftHanded ? root.width - width : 0
        width: 0.6 * root.width
        height: root.height
        home: corner(Settings.leftHanded)
        mouseEnabled: false
        Accessible.name: qsTr("Steer")

        onVectorChanged: root.controls.setStick(vector)
    }

    HoldButton {
        id: button

        x: Settings.leftHanded ? 0 : stick.width
        width: root.width - stick.width
        height: root.height
        home: Qt.point(Settings.leftHanded ? 0.7 * size : width - 0.7 * size, stick.home.y)
        grip: Qt.rect(home.x - size, home.y - size, 2 * size, 2 * size)
        controls: root.controls
        icon: root.icon
        text: root.text
    }
}
