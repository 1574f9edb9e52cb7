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
    starsOpacity: hud.starsBox.opacity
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
        id: battlefield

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
        field: battlefield
        staged: root.round.journey.stage > 0
        running: root.live
        seeThrough: markers.friendsCovered > 0
        notice: root.game.link.reconnecting ? qsTr("Reconnecting…") : root.stage.returning ? qsTr("Back in a moment…") : ""

        StickAndButton {
            opacity: 0.65
            controls: root.controls
            icon: "bolt"
            text: qsTr("Boost")
        }
    }

    FriendMarkers {
        id: markers

        anchors.fill: parent
        field: battlefield
        covered: Qt.rect(hud.x + hud.leadersBox.x, hud.y + hud.leadersBox.y, hud.leadersBox.width, hud.leadersBox.height)
    }

    Countdown {
        id: countdown

        objectName: "matchCountdown"
        anchors.horizontalCenter: parent.horizontalCenter
        y: 0.3 * parent.height - height / 2
        count: root.game.link.countdown
    }

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height / 2 + 80 * Theme.dp
        width: Math.min(parent.width - 4 * Theme.gap, 320 * Theme.dp)
        visible: countdown.visible
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        fontSizeMode: Text.FixedSize
        text: root.game.link.party.goal
        style: Text.Outline
        styleColor: Theme.ink
    }

    Cues {
        id: cues

        // Kills in quick succession.
        property int streak

        function locate(place: point): point {
            return Qt.point(width / 2, height / 2 - 36 * Theme.dp);
        }

        player: root.game.cues
        // It keeps well away from the fight.
        banner.y: Theme.landscape ? 52 * Theme.dp : Math.max(150 * Theme.dp, 0.2 * height)
        banner.plate: Qt.alpha(Theme.ink, root.stage.party ? 0 : 0.5)
        banner.font.pixelSize: 22 * Theme.dp
        banner.detailFont.pixelSize: Theme.smallText

        onStaged: (effect, place, victim, killer) => {
            if (effect === ArenaGame.News) {
                hud.feed.add(killer, victim);
                if (root.stage.crashOf(victim, killer))
                    banner.explain(root.stage.crashOf(victim, killer), root.stage.livesOf(victim));
            } else if (effect === ArenaGame.Death) {
                banner.explain(root.stage.deathBy(killer), root.stage.livesOf(victim));
            } else if (effect === ArenaGame.NewTask) {
                if (root.stage.order())
                    banner.explain(root.stage.order(), root.stage.advice());
            } else if (effect === ArenaGame.Entrance) {
                banner.explain(qsTr("%1 is here!").arg(root.stage.nameOf(victim)), root.stage.threatOf(victim));
            } else if (root.stage.alive && !root.stage.isGiant(victim) && !root.stage.crashOf(victim, killer)) {
                streak = spree.running ? streak + 1 : 1;
                spree.restart();
                const praise = streak > 1 ? qsTr("%1 in a row!").arg(streak) : qsTr("You got %1!").arg(root.stage.nameOf(victim));
                const bounty = root.stage.bountyOn(victim);
                banner.explain(bounty > 0 ? `${praise} +${bounty}` : praise,
                               root.stage.isNemesis(victim) ? qsTr("A spare life saves you from any snake but a nemesis") : "");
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
