pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Thumbcade

// Picks one of `labels`: all at once if they are few, else one at a time between two arrows.
// It shows `picked` and leaves changing it to `chosen`.
T.SpinBox {
    id: root

    required property string name
    required property var labels
    required property int picked
    // It may take a second row.
    property bool roomy: false
    readonly property int count: labels.length
    property bool stepping: count > (roomy ? 6 : 4)
    readonly property int columns: count > 4 && !stepping ? 3 : Math.max(1, count)
    // Qt 6.4 tells screen readers the range by these names.
    readonly property int minimumValue: from
    readonly property int maximumValue: to

    signal chosen(int index)

    function step(by: int): void {
        if (!enabled)
            return;
        Sound.play("shell/click");
        root.chosen((picked + by + count) % count);
    }

    implicitHeight: Math.ceil(count / columns) * Theme.target
    to: count - 1
    value: Math.min(picked, to)
    focusPolicy: Qt.TabFocus
    background: Rectangle {
        radius: Theme.radius
        color: Theme.well
    }

    Accessible.role: Accessible.SpinBox
    Accessible.name: name
    Accessible.description: labels[picked] ?? ""
    Accessible.onIncreaseAction: step(1)
    Accessible.onDecreaseAction: step(-1)

    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    Rectangle {
        readonly property real inset: 4 * Theme.dp

        x: inset + (root.stepping ? Theme.target : root.picked % root.columns * root.width / root.columns)
        y: inset + Math.floor(root.picked / root.columns) * Theme.target
        width: (root.stepping ? root.width - 2 * Theme.target : root.width / root.columns) - 2 * inset
        height: Theme.target - 2 * inset
        radius: Theme.radius - inset
        color: Theme.raised
        border.color: Theme.accent
        border.width: 2 * Theme.dp

        Label {
            anchors.fill: parent
            anchors.margins: Theme.gap / 2
            visible: root.stepping
            horizontalAlignment: Text.AlignHCenter
            text: `${root.name} · ${root.labels[root.picked]}`
        }
    }

    Repeater {
        model: root.stepping ? 0 : root.count

        Pressable {
            id: segment

            required property int index

            x: index % root.columns * width
            y: Math.floor(index / root.columns) * height
            width: root.width / root.columns
            height: Theme.target
            focusPolicy: Qt.NoFocus
            text: root.labels[index] ?? ""
            checkable: true
            checked: index === root.picked

            // Qt 6.4 goes by the template alone, and calls this a check box.
            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true
            Accessible.checked: checked
            Accessible.onToggleAction: activate()

            onClicked: root.chosen(index)

            Label {
                anchors.fill: parent
                anchors.margins: Theme.gap
                horizontalAlignment: Text.AlignHCenter
                text: segment.text
                font.pixelSize: 15 * Theme.dp
                color: segment.checked || segment.down || segment.hovered ? Theme.text : Theme.dimText
                Accessible.ignored: true
            }
        }
    }

    Repeater {
        model: root.stepping ? 2 : 0

        Pressable {
            id: arrow

            required property int index

            x: index * (root.width - width)
            width: Theme.target
            height: root.height
            focusPolicy: Qt.NoFocus
            repeats: true
            text: index === 0 ? qsTr("Previous") : qsTr("Next")

            onClicked: root.chosen((root.picked + 2 * index - 1 + root.count) % root.count)

            Icon {
                anchors.centerIn: parent
                icon: "chevron"
                rotation: arrow.index === 0 ? -90 : 90
                scale: arrow.down ? 0.8 : 1
            }
        }
    }

    FocusRing {}
}
