import QtQuick

// One line of plain text.
Rectangle {
    id: root

    // Shown while it is empty, and read out by screen readers.
    required property string name
    property alias text: input.text
    property alias maximumLength: input.maximumLength
    readonly property alias input: input

    signal edited
    signal accepted

    implicitHeight: Theme.target
    radius: Theme.radius
    color: Theme.well
    border.color: input.activeFocus ? Theme.accent : Theme.raised
    border.width: 2 * Theme.dp

    TextInput {
        id: input

        anchors.fill: parent
        leftPadding: 1.5 * Theme.gap
        rightPadding: leftPadding
        verticalAlignment: Text.AlignVCenter
        activeFocusOnTab: true
        selectByMouse: true
        clip: true
        inputMethodHints: Qt.ImhNoPredictiveText
        color: Theme.text
        selectionColor: Theme.raised
        font.family: Theme.fontFamily
        font.pixelSize: Theme.bodyText

        Accessible.role: Accessible.EditableText
        Accessible.name: root.name

        onEditingFinished: root.edited()
        onAccepted: root.accepted()

        Label {
            x: input.leftPadding
            width: input.width - 2 * x
            height: input.height
            visible: input.displayText === ""
            text: root.name
            color: Theme.dimText
            Accessible.ignored: true
        }
    }
}
