import QtQuick

// A panel's title, after the button that leads back from it. Children stand at the right.
Item {
    id: root

    property string title
    property string backIcon: "back"
    property alias backText: back.text
    readonly property alias backButton: back
    default property alias extras: extrasRow.data

    signal backClicked

    width: parent.width
    height: Theme.target

    Button {
        id: back

        icon.name: root.backIcon
        iconOnly: true
        text: qsTr("Back")

        onClicked: root.backClicked()
    }

    Label {
        anchors.fill: parent
        anchors.leftMargin: Theme.target + Theme.gap
        anchors.rightMargin: Theme.target + Theme.gap
        horizontalAlignment: Text.AlignHCenter
        text: root.title
        font.pixelSize: Theme.titleText
    }

    Row {
        id: extrasRow

        anchors.right: parent.right
    }
}
