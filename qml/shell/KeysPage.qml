pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.App
import Thumbcade.Controls

Page {
    id: root

    // The action that waits for a key, or -1.
    property int waiting: -1

    title: qsTr("Game keys")

    onShownChanged: waiting = -1

    intro: [
        Label {
            width: parent.width
            height: Theme.target
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            text: root.waiting >= 0 ? qsTr("Press the new key. The arrows, Enter, Tab and P are taken.")
                                    : qsTr("Choose an action to give it another key. The arrows always work.")
            color: Theme.dimText
            font.pixelSize: Theme.smallText
        },
        Button {
            width: parent.width
            icon: "restart"
            text: qsTr("Reset")

            onClicked: KeySettings.reset()
        }
    ]

    Grid {
        columns: 2
        spacing: Theme.gap

        Repeater {
            model: [qsTr("Up"), qsTr("Right"), qsTr("Down"), qsTr("Left"), qsTr("Action"), qsTr("Second action")]

            Column {
                id: entry

                required property int index
                required property string modelData
                readonly property bool waiting: root.waiting === index

                Label {
                    text: entry.modelData
                    color: Theme.dimText
                    font.pixelSize: Theme.smallText
                    Accessible.ignored: true
                }

                Button {
                    id: button

                    width: (root.columnWidth - Theme.gap) / 2
                    height: Theme.target
                    primary: entry.waiting
                    text: entry.waiting ? "…" : KeySettings.labels[entry.index] || "–"
                    Accessible.name: entry.modelData
                    Accessible.description: text

                    onClicked: {
                        root.waiting = entry.index;
                        catcher.forceActiveFocus();
                    }
                }

                Item {
                    id: catcher

                    Keys.onPressed: event => {
                        event.accepted = true;
                        const cancels = event.key === Qt.Key_Escape || event.key === Qt.Key_Back;
                        if (!event.isAutoRepeat && (cancels || KeySettings.assignLastKey(entry.index))) {
                            root.waiting = -1;
                            button.forceActiveFocus();
                        }
                    }
                }
            }
        }
    }
}
