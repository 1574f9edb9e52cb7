import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property ArenaGame game: round.game as ArenaGame
    readonly property ArenaStage stage: game.stage
    // Mouthfuls in quick succession, whose notes climb.
    property int mouthfuls: 0

    scoreRoom: 124 * Theme.dp
    music: "arena/music"
    demo: ArenaDemo {
        skin: root.stage.skin
        hint: root.touching ? qsTr("Steer with one thumb, boost with the other. Make rivals run into you, then eat them.")
                            : qsTr("Steer to the mouse or with keys; click or Space boosts. Make rivals run into you.")
    }

    pages: [
        RoomPage {
            title: qsTr("Host")
            icon: "host"
            hosting: true
            game: root.game
            round: root.round
        },
        RoomPage {
            title: qsTr("Join")
            icon: "join"
            game: root.game
            round: root.round
        }
    ]

    Binding {
        target: root.game.link
        property: "name"
        value: Settings.playerName
    }

    Battlefield {
        anchors.fill: parent
        stage: root.stage
    }

    MouseControl {
        anchors.fill: parent
        controls: root.controls
        use: MouseControl.Steers
        origin: Qt.point(width / 2, height / 2)
    }

    SafeFrame {
        visible: root.round.state !== Round.Begin

        Column {
            x: Theme.gap
            y: Theme.target
            spacing: Theme.gap / 2

            IconCount {
                icon: "skull"
                count: root.stage.kills
                text: qsTr("Kills")
            }

            // On a phone that lies on its side, the stick is right below the map.
            Grid {
                columns: Theme.landscape ? 2 : 1
                spacing: Theme.gap / 2

                Art {
                    width: Math.round(76 * Theme.dp)
                    height: width
                    name: "arena/map"

                    Crowd {
                        anchors.fill: parent
                        source: root.stage.map
                        sheet: ":/art/arena/sprites.svg"
                        zoom: 0.47 * width
                    }
                }

                KillFeed {
                    id: feed

                    running: root.live
                }
            }
        }

        Leaders {
            anchors.right: parent.right
            anchors.rightMargin: Theme.landscape ? Theme.target + 1.5 * Theme.gap : Theme.gap / 2
            y: Theme.landscape ? 0 : Theme.target + Theme.gap
            rowHeight: (root.height < 400 ? 12 : 15) * Theme.dp
            roster: root.stage.leaders
        }

        TimeLeft {
            seconds: root.stage.secondsLeft
        }

        Label {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Theme.target
            visible: root.game.link.reconnecting || (!root.stage.alive && root.stage.secondsLeft > 0)
            text: root.game.link.reconnecting ? qsTr("Reconnecting…") : qsTr("Back in a moment…")
            font.pixelSize: Theme.titleText
        }

        Banner {
            id: banner

            y: 0.62 * parent.height
            font.pixelSize: 22 * Theme.dp
        }

        StickAndButton {
            controls: root.controls
            icon: "bolt"
            text: qsTr("Boost")
        }
    }

    Timer {
        id: appetite

        interval: 600

        onTriggered: root.mouthfuls = 0
    }

    HeldSound {
        name: "arena/boost"
        held: root.live && root.stage.boosting
    }

    Connections {
        function onStarted(): void {
            feed.clear();
        }

        target: root.round
    }

    Connections {
        function onAte(value: int): void {
            Sound.play("arena/eat", [0, 2, 4, 7, 9, 12, 14, 16][root.mouthfuls++ % 8], 0.5 + value / 10);
            appetite.restart();
        }

        function onDied(killer: string): void {
            Sound.play("arena/die");
            banner.show(killer ? qsTr("You ran into %1").arg(killer) : qsTr("You hit the wall"));
        }

        function onClimbed(rank: int): void {
            Sound.play("arena/kill", 7);
            banner.show(rank === 1 ? qsTr("You lead!") : rank <= 3 ? qsTr("Top three!") : qsTr("Top ten!"));
        }

        function onKilled(killer: string, victim: string, mine: bool): void {
            feed.add(killer, victim, mine);
            if (mine) {
                Sound.play("arena/kill");
                Platform.vibrate(25);
                if (root.stage.alive)
                    banner.show(qsTr("You got %1!").arg(victim));
            }
        }

        target: root.stage
    }
}
