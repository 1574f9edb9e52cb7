pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

Page {
    id: root

    // The action that waits for a key, or -1.
    property int waiting: -1
    // By Controls.Button.
    readonly property var names: [qsTr("Up"), qsTr("Right"), qsTr("Down"), qsTr("Left"), qsTr("Action"), qsTr("Second action")]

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
            icon.name: "restart"
            text: qsTr("Reset")

            onClicked: KeySettings.reset()
        }
    ]

    Grid {
        columns: 2
        spacing: Theme.gap

        Repeater {
            model: [Controls.Up, Controls.Down, Controls.Left, Controls.Right, Controls.Primary, Controls.Secondary]

            Column {
                id: entry

                required property int modelData
                readonly property string name: root.names[modelData]
                readonly property bool waiting: root.waiting === modelData

                Label {
                    text: entry.name
                    color: Theme.dimText
                    font.pixelSize: Theme.smallText
                    Accessible.ignored: true
                }

                Button {
                    id: button

                    width: (root.columnWidth - Theme.gap) / 2
                    height: Theme.target
                    primary: entry.waiting
                    text: entry.waiting ? "…" : KeySettings.labels[entry.modelData] || "–"
                    Accessible.name: entry.name
                    Accessible.description: text

                    onClicked: {
                        root.waiting = entry.modelData;
                        catcher.forceActiveFocus();
                    }
                }

                Item {
                    id: catcher

                    Keys.onPressed: event => {
                        event.accepted = true;
                        const cancels = event.key === Qt.Key_Escape || event.key === Qt.Key_Back;
                        if (cancels || KeySettings.assignLastKey(entry.modelData)) {
                            root.waiting = -1;
                            button.forceActiveFocus();
                        }
                    }
                }
            }
        }
    }
}
