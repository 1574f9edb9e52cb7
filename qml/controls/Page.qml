import QtQuick

// A panel of a game's own, such as its shop, with a header that leads back.
Panel {
    id: root

    // For its button on the begin panel.
    property string icon
    // In its header.
    property string heading: title
    // It has a button on the result panel too. Only one of a game's pages may.
    property bool afterRound: false
    // The coins that the last round paid, which the result panel shows on that button.
    property int earned: 0
    // Stand under the header, and so beside the body in landscape.
    property alias intro: introColumn.data
    // Who else would lose by it if the player left now. Nobody then leaves without being asked.
    property string leaveWarning

    signal opened
    signal closed
    // It was dismissed, but has a leaveWarning.
    signal leaveRefused

    function open(): void {
        shown = true;
        root.opened();
    }

    firstFocus: header.backButton

    lead: [
        PanelHeader {
            id: header

            title: root.heading

            onBackClicked: root.dismissed(Qt.Key_Back)
        },
        Column {
            id: introColumn

            width: parent.width
            spacing: Theme.gap
        }
    ]

    onDismissed: {
        if (leaveWarning) {
            root.leaveRefused();
        } else {
            shown = false;
            root.closed();
        }
    }
}
