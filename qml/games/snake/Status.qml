pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// How the round stands, besides the score: each figure shows only if the round has it.
Grid {
    id: root

    required property SnakeGame game
    required property color ink
    property bool stacked
    readonly property int size: 22 * Theme.dp

    columns: stacked ? 1 : 4
    columnSpacing: 1.25 * Theme.gap
    rowSpacing: Theme.gap
    verticalItemAlignment: Grid.AlignVCenter

    Figure {
        visible: root.game.goal > 0
        art: root.game.goalArt
        text: `${root.game.eaten}/${root.game.goal}`
        Accessible.name: qsTr("Goal %1 of %2").arg(root.game.eaten).arg(root.game.goal)

        Gauge {
            anchors.verticalCenter: parent.verticalCenter
            width: 56 * Theme.dp
            height: 8 * Theme.dp
            visible: !root.stacked && root.game.rivalGoal === 0
            value: root.game.eaten / Math.max(1, root.game.goal)
            text: ""
            fill: root.game.lcd ? root.ink : Theme.accent
            Accessible.ignored: true
        }
    }

    Figure {
        visible: root.game.rivalGoal > 0
        art: [root.game.rivalArt]
        text: `${root.game.rivalEaten}/${root.game.rivalGoal}`
        Accessible.name: qsTr("Rival %1 of %2").arg(root.game.rivalEaten).arg(root.game.rivalGoal)
    }

    Row {
        visible: root.game.mostHearts > 1

        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("Hearts %1").arg(root.game.hearts)

        Repeater {
            model: root.game.mostHearts

            Icon {
                required property int index

                width: root.size
                icon: "heart"
                color: root.game.lcd ? root.ink : "#ff5a6e"
                opacity: index < root.game.hearts ? 1 : 0.3
                scale: index < root.game.hearts ? 1 : 0.6

                // A heart swells as it is lost.
                Behavior on scale {
                    enabled: !Theme.calm

                    NumberAnimation {
                        duration: 600
                        easing.type: Easing.InBack
                        easing.overshoot: 14
                    }
                }
            }
        }
    }

    // A race has figures enough, and the ring around the fruit still shows a streak.
    Figure {
        visible: root.game.streaks && root.game.rivalGoal === 0
        art: ["snake/twist-streaks"]
        text: root.game.streak
        Accessible.name: qsTr("Streak %1").arg(root.game.streak)

        Gauge {
            anchors.verticalCenter: parent.verticalCenter
            width: 26 * Theme.dp
            height: 6 * Theme.dp
            value: root.game.streakLeft
            text: qsTr("Time left for the streak")
            fill: root.game.lcd ? root.ink : Theme.gold
        }
    }

    component Figure: Row {
        property alias art: pictures.model
        property alias text: label.text

        spacing: 3 * Theme.dp

        Accessible.role: Accessible.StaticText

        Row {
            spacing: -root.size / 5

            Repeater {
                id: pictures

                Art {
                    required property string modelData

                    width: root.size
                    height: width
                    name: modelData
                }
            }
        }

        Label {
            id: label

            height: root.size
            color: root.ink
            Accessible.ignored: true
        }
    }
}
