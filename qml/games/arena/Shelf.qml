import QtQuick
import Thumbcade.Controls

// Room for a few of `count` things, and a button that turns to the rest. The delegate with an
// `index` shows thing number `first + index`.
Grid {
    id: root

    required property int count
    required property int mostRows
    property int mostColumns: 1
    property alias delegate: repeater.delegate
    property int turns: 0

    readonly property bool overflows: count > mostRows * mostColumns
    readonly property int perLeaf: mostRows * mostColumns - (overflows ? 1 : 0)
    readonly property int first: overflows ? turns % Math.ceil(count / perLeaf) * perLeaf : 0
    readonly property real cellWidth: (width + spacing) / columns - spacing

    height: Math.min(count, mostRows) * (Theme.target + spacing) - spacing
    visible: count > 0
    columns: count > mostRows ? mostColumns : 1
    spacing: Theme.gap / 2

    Repeater {
        id: repeater

        model: Math.min(root.perLeaf, root.count - root.first)
    }

    Button {
        width: root.cellWidth
        visible: root.overflows
        repeats: true
        text: qsTr("More")
        detail: `${root.first + 1}–${root.first + repeater.count} / ${root.count}`

        onClicked: ++root.turns
    }
}
