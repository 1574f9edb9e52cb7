import QtQuick

// A Page of `count` equal rows. It has room for some at a time, and arrows that turn to the rest.
// Each row binds its visibility to `shows`.
Page {
    id: root

    required property int count
    required property real rowHeight
    default property alias rows: rowColumn.data

    readonly property int leaves: count * rowHeight <= bodyRoom ? 1
        : Math.ceil(count / Math.max(1, Math.floor((bodyRoom - Theme.target - Theme.gap) / rowHeight)))
    readonly property int rowsShown: Math.ceil(count / leaves)
    readonly property int leafShown: Math.min(leaf, leaves - 1)
    readonly property int firstShown: leafShown * rowsShown
    property int leaf: 0

    function shows(row: int): bool {
        return row >= firstShown && row < Math.min(count, firstShown + rowsShown);
    }

    body: [
        Item {
            width: root.columnWidth
            height: root.rowsShown * root.rowHeight

            Column {
                id: rowColumn

                width: parent.width
            }
        },
        Picker {
            width: root.columnWidth
            visible: root.leaves > 1
            name: qsTr("Page")
            labels: Array.from({length: root.leaves}, (_, leaf) => `${leaf + 1}/${root.leaves}`)
            picked: root.leafShown
            stepping: true

            onChosen: index => root.leaf = index
        }
    ]

    onCountChanged: leaf = 0
}
