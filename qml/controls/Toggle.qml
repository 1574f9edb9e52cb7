import QtQuick

// A labelled switch. It shows `checked` and leaves changing it to `clicked`.
Pressable {
    id: root

    implicitHeight: Theme.target
    checkable: true

    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: checked
    Accessible.onToggleAction: activate()

    Label {
        x: Theme.gap
        width: track.x - 2 * Theme.gap
        height: parent.height
        text: root.text
        Accessible.ignored: true
    }

    Rectangle {
        id: track

        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: 54 * Theme.dp
        height: 30 * Theme.dp
        radius: height / 2
        color: root.checked ? Theme.accent : Theme.well

        Rectangle {
            x: root.checked ? track.width - width - y : y
            y: 3 * Theme.dp
            width: track.height - 2 * y
            height: width
            radius: width / 2
            color: root.checked ? Theme.ink : Theme.dimText

            Behavior on x {
                NumberAnimation {
                    duration: Theme.quick
                }
            }

            Icon {
                anchors.centerIn: parent
                width: Math.round(16 * Theme.dp)
                visible: root.checked
                icon: "check"
                color: Theme.accent
            }
        }
    }

    FocusRing {}
}
