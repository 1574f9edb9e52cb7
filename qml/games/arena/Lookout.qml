import QtQuick

// Fades a part of the HUD while there is danger beneath it.
Item {
    id: root

    required property Battlefield field
    required property Item target
    // Fades it whatever is there.
    property bool forced: false
    property bool alarmed: false

    opacity: alarmed || forced ? 0.25 : 1

    Behavior on opacity {
        NumberAnimation {
            duration: 150
        }
    }

    Binding {
        target: root.target
        property: "opacity"
        value: root.opacity
    }

    Timer {
        interval: 100
        repeat: true
        running: root.enabled && root.target.visible

        onTriggered: root.alarmed = root.field.hasDangerUnder(root.target)
        onRunningChanged: root.alarmed = false
    }
}
