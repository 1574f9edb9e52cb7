import QtQuick

// A card that fades in over whatever is behind it. Its `lead` stands above its body in portrait
// and beside it in landscape. Children of both should take `columnWidth`.
Menu {
    id: root

    property bool shown: false
    property string title
    // Has the focus whenever the panel appears, and so answers Enter.
    property Item firstFocus
    property alias lead: leadColumn.data
    default property alias body: bodyColumn.data
    // Drawn over the card.
    property alias overlay: overlayItem.data

    readonly property real padding: (frame.height < 600 * Theme.dp ? 1.25 : 2) * Theme.gap
    readonly property real columnWidth: Math.floor(Math.min(320 * Theme.dp, (frame.width - padding) / grid.columns - padding))
    // The height that the lead can take before the card has to scroll.
    readonly property real leadRoom: frame.height - 2 * padding - (Theme.landscape ? 0 : bodyColumn.height + Theme.gap)
    // Likewise for the body. A panel can use only one of the two.
    readonly property real bodyRoom: frame.height - 2 * padding - (Theme.landscape ? 0 : leadColumn.height + Theme.gap)

    // With Qt.Key_Escape, or Qt.Key_Back for that key and for a button that leads back.
    signal dismissed(int key)

    function takeFocus(): void {
        if (enabled)
            (firstFocus ?? root).forceActiveFocus();
    }

    anchors.fill: parent
    enabled: shown
    opacity: shown ? 1 : 0
    visible: shown || opacity > 0

    Accessible.role: Accessible.Dialog
    Accessible.name: title

    Keys.onEscapePressed: dismissed(Qt.Key_Escape)
    Keys.onBackPressed: dismissed(Qt.Key_Back)

    onEnabledChanged: takeFocus()
    Component.onCompleted: takeFocus()

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.fade
        }
    }

    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(Theme.ink, 0.72)

        MultiPointTouchArea {
            anchors.fill: parent
            visible: root.shown
        }
    }

    SafeFrame {
        id: frame

        Rectangle {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: Theme.calm ? 0 : 3 * Theme.gap * (1 - root.opacity)
            width: grid.width + 2 * root.padding
            height: Math.min(frame.height, scroller.contentHeight)
            radius: Theme.radius + root.padding / 2
            color: Theme.surface

            Scroller {
                id: scroller

                anchors.fill: parent
                contentHeight: grid.height + 2 * root.padding

                Grid {
                    id: grid

                    anchors.centerIn: parent
                    columns: Theme.landscape ? 2 : 1
                    columnSpacing: root.padding
                    rowSpacing: Theme.gap
                    verticalItemAlignment: Grid.AlignVCenter

                    Column {
                        id: leadColumn

                        width: root.columnWidth
                        spacing: Theme.gap
                    }

                    Column {
                        id: bodyColumn

                        width: root.columnWidth
                        spacing: Theme.gap
                    }
                }
            }
        }
    }

    Item {
        id: overlayItem

        anchors.fill: parent
    }
}
