pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// Who won and by what, and the best three on their steps.
Item {
    id: root

    required property ArenaParty party
    readonly property int count: Math.min(3, party.podium.length)
    readonly property real stepWidth: width / Math.max(2.4, count)
    // From 0 to 1 as the steps rise.
    property real risen: 1

    height: (Theme.windowSize.height < 640 * Theme.dp ? 172 : 220) * Theme.dp

    onCountChanged: {
        if (count > 0 && !Theme.calm)
            rising.restart();
    }

    NumberAnimation {
        id: rising

        target: root
        property: "risen"
        from: 0
        to: 1
        duration: 700
        easing.type: Easing.OutBack
    }

    Label {
        id: verdict

        objectName: "verdict"
        width: parent.width
        height: 34 * Theme.dp
        horizontalAlignment: Text.AlignHCenter
        text: root.party.verdict
        color: Theme.gold
        font.pixelSize: Theme.titleText

        onTextChanged: Platform.announce(verdict)
    }

    Label {
        y: verdict.height
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: root.party.reason
        font.pixelSize: 15 * Theme.dp
    }

    Repeater {
        model: root.count

        Column {
            id: step

            required property int index
            readonly property var person: root.party.podium[index]
            // Of three, the winner stands in the middle, with the second on their left.
            readonly property int slot: root.count < 3 || index === 2 ? index : 1 - index

            x: (root.width - root.count * width) / 2 + slot * width
            y: root.height - height
            width: root.stepWidth

            Art {
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.round(0.19 * root.height)
                height: width
                name: "arena/head"
                color: step.person?.tint ?? "white"

                Icon {
                    x: 0.85 * parent.width
                    y: 0.3 * parent.height
                    visible: step.person?.won ?? false
                    icon: "trophy"
                    color: Theme.gold
                }
            }

            Label {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                elide: Text.ElideRight
                fontSizeMode: Text.FixedSize
                text: step.person?.name ?? ""
                color: step.person?.own ? Theme.gold : Theme.text
                font.pixelSize: 15 * Theme.dp
            }

            Rectangle {
                id: block

                x: Theme.gap / 2
                width: parent.width - 2 * x
                height: root.height * (0.25 + 0.06 * (2 - step.index) * root.risen)
                radius: Theme.radius / 2
                color: step.person?.teamTint ?? (step.person?.won ? Theme.gold : step.index < 2 ? "#c9d1e8" : "#d99a66")
                gradient: Gradient {
                    GradientStop {
                        position: 0
                        color: block.color
                    }

                    GradientStop {
                        position: 1
                        color: Qt.darker(block.color, 1.3)
                    }
                }

                Label {
                    x: Theme.gap / 2
                    width: parent.width - 2 * x
                    height: kills.y + 2 * Theme.dp
                    horizontalAlignment: Text.AlignHCenter
                    text: step.person?.score ?? ""
                    color: Theme.ink
                    font.pixelSize: (26 - 3 * step.index) * Theme.dp
                }

                IconCount {
                    id: kills

                    x: (block.width - width) / 2
                    y: block.height - height - 2 * Theme.dp
                    icon: "skull"
                    count: step.person?.kills ?? 0
                    text: qsTr("Kills")
                    color: Theme.ink
                    size: 13 * Theme.dp
                }
            }
        }
    }
}
