import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property ArenaGame game: round.game as ArenaGame
    readonly property ArenaStage stage: game.stage

    thumbsInCorners: true
    scoreRoom: 124 * Theme.dp
    starsWidth: hud.starsBox.width
    starsAt: Qt.point(hud.x + hud.starsBox.x, hud.y + hud.starsBox.y)
    music: `arena/world-${stage.scenery}`
    danger: stage.danger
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
        punch: Theme.calm ? 0 : cues.shake
    }

    MouseControl {
        anchors.fill: parent
        controls: root.controls
        use: MouseControl.Steers
        origin: Qt.point(width / 2, height / 2)
    }

    ArenaHud {
        id: hud

        visible: root.round.state !== Round.Begin
        stage: root.stage
        staged: root.round.journey.stage > 0
        running: root.live
        notice: root.game.link.reconnecting ? qsTr("Reconnecting…") : root.stage.returning ? qsTr("Back in a moment…") : ""

        StickAndButton {
            controls: root.controls
            icon: "bolt"
            text: qsTr("Boost")
        }
    }

    Cues {
        id: cues

        // Kills in quick succession.
        property int streak

        function locate(place: point): point {
            return Qt.point(width / 2, height / 2 - 36 * Theme.dp);
        }

        player: root.game.cues
        banner.y: 0.62 * height
        banner.font.pixelSize: 22 * Theme.dp
        banner.detailFont.pixelSize: Theme.smallText

        onStaged: (effect, place, victim, killer) => {
            if (effect === ArenaGame.News) {
                hud.feed.add(killer, victim);
            } else if (effect === ArenaGame.Death) {
                banner.show(root.stage.deathBy(killer));
            } else if (effect === ArenaGame.NewTask) {
                if (root.stage.order())
                    banner.show(root.stage.order());
            } else if (root.stage.alive) {
                streak = spree.running ? streak + 1 : 1;
                spree.restart();
                banner.show(streak > 1 ? qsTr("%1 in a row!").arg(streak) : qsTr("You got %1!").arg(root.stage.nameOf(victim)));
            }
        }

        Timer {
            id: spree

            interval: 6000
        }
    }

    HeldSound {
        name: "arena/boost"
        held: root.live && root.stage.boosting
    }

    Connections {
        function onStarted(): void {
            hud.feed.clear();
            spree.stop();
        }

        target: root.round
    }
}
