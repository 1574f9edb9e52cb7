import QtQuick

// Asks before something that cannot be undone, so that no stray tap can do it.
Panel {
    id: root

    property string text
    property alias action: confirm.text
    property string icon
    // Other things that can be done instead.
    property alias alternatives: others.data

    signal confirmed

    firstFocus: keep

    lead: [
        Label {
            width: parent.width
            topPadding: Theme.gap
            horizontalAlignment: Text.AlignHCenter
            text: root.title
            font.pixelSize: Theme.titleText
        },
        Label {
            width: parent.width
            bottomPadding: Theme.gap
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            fontSizeMode: Text.FixedSize
            text: root.text
            color: Theme.dimText
        }
    ]

    onDismissed: shown = false

    Column {
        id: others

        width: parent.width
    }

    Button {
        id: confirm

        width: parent.width
        weighty: true
        color: "#b8294d"
        icon.name: root.icon

        onClicked: {
            root.confirmed();
            root.shown = false;
        }
    }

    Button {
        id: keep

        width: parent.width
        primary: true
        icon.name: "back"
        text: qsTr("Cancel")

        onClicked: root.shown = false
    }
}
