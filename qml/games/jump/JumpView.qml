import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property JumpGame game: round.game as JumpGame
    // Pixels to the unit: the widest gap fits either way round.
    readonly property real zoom: Math.max(0.1, Math.min(width / 620, height / 720))
    property bool humming: false
    property bool bonusKnown: false

    hudInk: "#3b3563"
    hudFill: "#fff6f0"
    scoreRoom: 124 * Theme.dp
    music: "jump/music"
    demo: JumpDemo {
        hint: root.touching ? qsTr("Hold anywhere, then let go. The longer you hold, the further you jump.")
                            : qsTr("Hold Space or the mouse button, then let go. The longer you hold, the further you jump.")
    }

    onHummingChanged: humming ? Sound.play("jump/press") : Sound.stop("jump/press")
    onLiveChanged: {
        if (!live)
            humming = false;
    }

    Sky {
        anchors.fill: parent
        journey: root.game.arrivals
    }

    Scene {
        x: root.width / 2 - root.zoom * root.game.camera.x
        y: 0.55 * root.height - root.zoom * root.game.camera.y
        scale: root.zoom
        game: root.game
        zoom: root.zoom
        live: root.live
    }

    MouseControl {
        anchors.fill: parent
        controls: root.controls
    }

    HoldArea {
        anchors.fill: parent
        controls: root.controls
        // Well past a full charge.
        longest: 3500
    }

    SafeFrame {
        TimeLeft {
            seconds: root.game.secondsLeft
        }

        Hint {
            text: !root.controls.enabled || !root.game.grounded ? ""
                : root.game.waited > 0 && !root.bonusKnown ? qsTr("Stand still for a bonus")
                : root.game.arrivals === 1 && root.game.charge === 0 ? qsTr("The centre scores more")
                : root.game.arrivals > 0 ? ""
                : root.game.charge > 0 ? qsTr("Let go to jump")
                : root.touching ? qsTr("Touch and hold") : qsTr("Hold Space")
            color: root.hudInk
        }
    }

    // The press is heard at once, without waiting for the step that takes it.
    Connections {
        function onPressed(button: int): void {
            if (button === Controls.Primary && root.live && root.game.grounded)
                root.humming = true;
        }

        target: root.controls
    }

    Connections {
        function onChargeBegan(): void {
            root.humming = true;
        }

        function onChargeEnded(): void {
            root.humming = false;
        }

        function onJumped(): void {
            Sound.play("jump/jump");
        }

        function onLanded(points: int, streak: int): void {
            Sound.play("jump/land", 0, points > 0 ? 1 : 0.5);
            Platform.vibrate(streak > 0 ? 25 : 10);
            // Up the major scale, one note for each centre in a row.
            const degree = Math.min(streak, 16) - 1;
            if (streak > 0)
                Sound.play("jump/centre", 12 * Math.floor(degree / 7) + [0, 2, 4, 5, 7, 9, 11][degree % 7]);
        }

        function onFell(): void {
            Sound.play("jump/fall");
        }

        function onBonusPaid(points: int, design: string): void {
            Sound.play(`jump/${design}`);
            root.bonusKnown = true;
        }

        target: root.game
    }
}
