pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// How the round stands at its second and third star, while it is played.
Rectangle {
    id: root

    required property Round round
    // In a narrow column, each figure stands under its name.
    readonly property bool stacked: width < 120 * Theme.dp
    readonly property real lineHeight: (stacked ? 30 : 19) * Theme.dp

    objectName: "starTracker"
    height: 2 * lineHeight + 6 * Theme.dp
    radius: Theme.radius - 4 * Theme.dp
    color: Qt.alpha(Theme.ink, 0.85)

    Repeater {
        model: 2

        Item {
            id: line

            required property int index
            property var standing: ({name: "", figure: "", share: 0, holds: false, lost: false})
            readonly property bool holds: standing.holds

            x: 0.5 * Theme.gap
            y: root.height / 2 + (index - 1) * height
            width: root.width - 2 * x
            height: root.lineHeight
            opacity: standing.lost ? 0.55 : 1

            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Star: %1").arg(`${standing.name} ${standing.figure}`)

            Timer {
                interval: 200
                repeat: true
                triggeredOnStart: true
                running: root.visible

                onTriggered: line.standing = root.round.journey.standing(line.index + 1)
            }

            Star {
                anchors.verticalCenter: parent.verticalCenter
                width: Math.round(14 * Theme.dp)
                won: line.holds
                scale: won ? 1 : 0.85

                Behavior on scale {
                    NumberAnimation {
                        duration: 5 * Theme.quick
                        easing.type: Easing.OutBack
                        easing.overshoot: 24
                    }
                }
            }

            // How near the target is.
            Rectangle {
                x: name.x
                y: parent.height - height
                width: parent.width - x
                height: 2 * Theme.dp
                visible: line.standing.share > 0
                color: Qt.alpha(Theme.gold, 0.25)

                Rectangle {
                    width: line.standing.share * parent.width
                    height: parent.height
                    color: Theme.gold
                }
            }

            Label {
                id: name

                readonly property real room: (root.stacked ? parent.width : figure.x - 4 * Theme.dp) - x

                x: 17 * Theme.dp
                height: figure.height
                text: line.standing.name
                color: Theme.dimText
                font.pixelSize: 12 * Theme.dp
                font.strikeout: line.standing.lost
                // A long name is narrowed, never cut.
                transform: Scale {
                    xScale: Math.min(1, name.room / Math.max(1, name.width))
                }
                Accessible.ignored: true
            }

            Label {
                id: figure

                x: root.stacked ? name.x : parent.width - width
                y: root.stacked ? height : 0
                height: root.stacked ? 14 * Theme.dp : parent.height
                text: line.standing.figure
                font.pixelSize: 12 * Theme.dp
                Accessible.ignored: true
            }
        }
    }
}
