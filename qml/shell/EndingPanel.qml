pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The end of a journey: its worlds once more, its last words, and the stars still to win.
Panel {
    id: root

    required property JourneyMap journey
    required property string gameId
    readonly property int worldCount: journey.worlds.length

    title: qsTr("The end")
    firstFocus: onward

    lead: [
        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: root.title
            color: Theme.gold
            font.pixelSize: 1.3 * Theme.titleText
        },
        Row {
            id: strip

            spacing: 3 * Theme.dp

            Repeater {
                model: root.journey.worlds

                Art {
                    id: picture

                    required property int index
                    required property var modelData

                    width: Math.floor((root.columnWidth + strip.spacing) / root.worldCount - strip.spacing)
                    height: Math.round(170 * Theme.dp)
                    name: modelData.art
                    opacity: Theme.calm ? 1 : 0

                    SequentialAnimation on opacity {
                        running: !Theme.calm

                        PauseAnimation {
                            duration: 200 + 280 * picture.index
                        }

                        NumberAnimation {
                            to: 1
                            duration: 500
                        }
                    }
                }
            }
        },
        Item {
            width: parent.width
            height: Theme.gap

            Hero {
                id: hero

                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: parent.bottom
                width: Math.round(110 * Theme.dp)
                gameId: root.gameId
                cheers: true
                slumps: false
            }
        }
    ]

    overlay: Celebration {
        id: confetti

        anchors.fill: parent
    }

    Accessible.description: journey.ending

    Component.onCompleted: {
        Sound.play("shell/record");
        confetti.start();
        hero.play();
    }

    Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        fontSizeMode: Text.FixedSize
        text: root.journey.ending
    }

    Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: root.journey.stars === root.journey.mostStars ? qsTr("Every star is yours!")
            : qsTr("%1 of %2 stars. The rest are waiting.").arg(root.journey.stars).arg(root.journey.mostStars)
        color: Theme.gold
    }

    Button {
        id: onward

        width: parent.width
        primary: true
        icon.name: "map"
        text: qsTr("Map")

        onClicked: root.dismissed(Qt.Key_Back)
    }
}
