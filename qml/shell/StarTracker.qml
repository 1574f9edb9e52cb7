pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// How the round stands at its second and third star, while it is played.
Rectangle {
    id: root

    required property Round round

    objectName: "starTracker"
    height: Theme.target - 4 * Theme.dp
    radius: Theme.radius - 4 * Theme.dp
    color: Qt.alpha(Theme.ink, 0.85)

    Repeater {
        model: 2

        Item {
            id: line

            required property int index
            property var standing: ({name: "", figure: "", holds: false, lost: false})
            readonly property bool holds: standing.holds

            x: 0.75 * Theme.gap
            y: root.height / 2 + (index - 1) * height
            width: root.width - 2 * x
            height: 18 * Theme.dp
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

            Label {
                x: 17 * Theme.dp
                width: figure.x - x - 2 * Theme.dp
                height: parent.height
                text: line.standing.name
                color: Theme.dimText
                elide: Text.ElideRight
                fontSizeMode: Text.FixedSize
                font.pixelSize: 12 * Theme.dp
                font.strikeout: line.standing.lost
                Accessible.ignored: true
            }

            Label {
                id: figure

                anchors.right: parent.right
                height: parent.height
                text: line.standing.figure
                font.pixelSize: 12 * Theme.dp
                Accessible.ignored: true
            }
        }
    }
}
