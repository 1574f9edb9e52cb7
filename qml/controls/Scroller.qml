import QtQuick

// Scrolls only if its contents are too tall, and then keeps the focused control in view.
Flickable {
    id: root

    readonly property Item focused: interactive ? Window.activeFocusItem : null

    function reveal(): void {
        let ancestor = focused;
        while (ancestor && ancestor !== root)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = focused.mapToItem(contentItem, 0, 0).y;
        const wanted = Math.min(top - 2 * Theme.gap, Math.max(contentY, top + focused.height + 2 * Theme.gap - height));
        contentY = Math.max(0, Math.min(contentHeight - height, wanted));
    }

    contentWidth: width
    interactive: contentHeight > height
    clip: interactive
    boundsBehavior: Flickable.StopAtBounds
    pixelAligned: true

    // Later, when the layout has settled.
    onFocusedChanged: Qt.callLater(reveal) // qmllint disable type
    onHeightChanged: Qt.callLater(reveal) // qmllint disable type
    onContentHeightChanged: Qt.callLater(reveal) // qmllint disable type

    Rectangle {
        readonly property real track: root.height - 2 * Theme.radius

        objectName: "indicator"
        parent: root
        x: root.width - 2 * width
        y: Theme.radius + track * root.visibleArea.yPosition
        width: 3 * Theme.dp
        height: track * root.visibleArea.heightRatio
        visible: root.interactive
        radius: width / 2
        color: Theme.dimText
    }
}
