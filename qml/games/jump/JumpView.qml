pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property JumpGame game: round.game as JumpGame
    // Pixels to the unit, at which pictures are drawn. Each course is seen a little nearer or further.
    readonly property real zoom: Math.max(0.1, Math.min(width / 440, height / 520))
    readonly property real fit: Math.min(1.3, width / zoom / game.span.x, (Theme.landscape ? 0.76 : 0.6) * height / zoom / game.span.y)
    // Where the middle of the jump stands.
    readonly property real middle: (Theme.landscape ? (game.chased ? 0.5 : 0.58) : game.chased ? 0.48 : 0.54) * height
    // The surge comes up over the blocks behind, to the one underfoot.
    readonly property real crest: {
        const reached = middle + scene.scale * (game.filledHeight / 2 - 100);
        return reached + (1 - game.surge) * ((Theme.landscape ? 0.98 : 0.83) * height - reached);
    }
    readonly property bool dark: game.world === 2 || game.world === 5 || game.stormy
    property real journey: game.arrivals
    property bool humming: false
    property bool bonusKnown: false

    // What a beginner is told, when the game has no advice of its own.
    function hint(): string {
        if (game.waited > 0 && !bonusKnown)
            return qsTr("Stand still for a bonus");
        if (game.world > 1 || round.journey.stage > 1)
            return "";
        if (game.arrivals === 0)
            return game.charge > 0 ? qsTr("Let go to jump") : touching ? qsTr("Touch and hold") : qsTr("Hold Space");
        if (round.journey.stage === 1 && game.arrivals !== 2)
            return game.hasNet ? qsTr("A net catches one fall") : qsTr("No net here, so a fall ends it");
        return game.arrivals === 2 ? qsTr("Land on the dot for a perfect") : "";
    }

    hudInk: dark ? "#fff6f0" : "#3b3563"
    hudInks: ["#fff6f0", "#3b3563"]
    hudFill: dark ? "#3b3563" : "#fff6f0"
    lightGround: !dark
    scoreRoom: 124 * Theme.dp
    music: `jump/world-${game.world}`
    danger: game.danger
    demo: JumpDemo {
        hint: root.touching ? qsTr("Hold anywhere, then let go. The longer you hold, the further you jump.")
                            : qsTr("Hold Space or the mouse button, then let go. The longer you hold, the further you jump.")
    }

    onHummingChanged: humming ? Sound.play("jump/press") : Sound.stop("jump/press")
    onLiveChanged: {
        if (!live)
            humming = false;
    }

    Behavior on journey {
        enabled: root.live && !Theme.calm

        NumberAnimation {
            duration: 600
            easing.type: Easing.InOutQuad
        }
    }

    // The present world fades in over the last.
    Repeater {
        model: 5

        Sky {
            required property int index
            readonly property bool present: world === root.game.world
            property real shown: present ? 1 : 0

            anchors.fill: parent
            z: present ? -1 : -2
            visible: shown > 0
            opacity: present ? shown : 1
            world: index + 1
            journey: visible ? root.journey : 0

            Behavior on shown {
                enabled: root.live

                NumberAnimation {
                    duration: 900
                }
            }
        }
    }

    // A storm darkens the land and leaves the blocks lit.
    Rectangle {
        anchors.fill: parent
        visible: root.game.stormy
        color: Qt.alpha("#4a2238", 0.55 + 0.2 * root.game.veil)
    }

    Scene {
        id: scene

        x: root.width / 2 - scale * root.game.camera.x + 8 * Theme.dp * (Theme.calm ? 0 : cues.shake) * Math.sin(30 * cues.shake)
        y: root.middle - scale * root.game.camera.y
        scale: root.zoom * root.fit
        game: root.game
        zoom: root.zoom
        live: root.live
        flood: root.game.chased ? (root.crest - y) / scale : Infinity
    }

    Repeater {
        model: 5

        Foreground {
            required property int index

            world: index + 1
            present: world === root.game.world && !root.game.chased && !root.game.stormy
            live: root.live
        }
    }

    Storm {
        anchors.fill: parent
        visible: root.game.stormy
        thickness: root.game.veil
        live: root.live
    }

    Surge {
        anchors.fill: parent
        visible: root.game.chased
        crest: root.crest
        seconds: root.game.leadSeconds
        snow: root.game.world === 4
        live: root.live
    }

    MissMark {
        anchors.fill: parent
        game: root.game
        scene: scene
        over: root.round.state === Round.Over
    }

    Points {
        id: points

        game: root.game
        scene: scene
        plain: root.hudInk
    }

    Cues {
        id: cues

        player: root.game.cues
        banner.plate: Qt.alpha(Theme.ink, 0.8)
        // In a wide window it stands in the top row, between the score and the stars.
        banner.x: Theme.landscape ? 64 * Theme.dp : 0
        banner.y: Theme.landscape ? Theme.gap / 2 : Theme.target + 44 * Theme.dp
        banner.width: Theme.landscape ? root.starsAt.x - Platform.leftInset - 88 * Theme.dp : banner.parent.width
        banner.font.pixelSize: (Theme.landscape ? 20 : 26) * Theme.dp

        onStaged: (effect, place, amount, streak) => {
            switch (effect) {
            case JumpGame.Charge:
                root.humming = root.game.charging;
                break;
            case JumpGame.Land:
                scene.splashDown(streak);
                if (amount > 0) {
                    //: A landing on the centre. %1 is its points, such as +4.
                    points.pop(streak > 0 ? qsTr("Perfect! %1").arg(`+${amount}`) : `+${amount}`, streak);
                }
                if (amount > 0 && root.game.furthest > 0 && root.game.arrivals === root.game.furthest + 1)
                    cues.banner.show(qsTr("Your furthest yet!"));
                break;
            case JumpGame.Bonus:
                scene.splashDown(1);
                points.pop(`+${amount}`, 4);
                root.bonusKnown = true;
                break;
            case JumpGame.Gem:
                scene.sparkle();
                break;
            case JumpGame.Goal:
                scene.celebrate();
                break;
            case JumpGame.World:
                cues.banner.show(root.game.worldName(amount));
                break;
            }
        }
    }

    MouseControl {
        anchors.fill: parent
        controls: root.controls
    }

    HoldArea {
        anchors.fill: parent
        controls: root.controls
        // A pause drops the finger, since lifting it later would be a leap that nobody aimed.
        visible: root.controls.enabled
        // Well past a full charge.
        longest: 3500
    }

    SafeFrame {
        TimeLeft {
            seconds: root.game.secondsLeft
        }

        Route {
            x: Theme.landscape ? 150 * Theme.dp : 36 * Theme.dp
            y: Theme.landscape ? (Theme.target - height) / 2 : Theme.target + 2 * Theme.gap
            width: Theme.landscape ? root.starsAt.x - Platform.leftInset - x - 40 * Theme.dp : parent.width - x - 68 * Theme.dp
            visible: root.game.covered >= 0 && root.round.state !== Round.Begin
            opacity: Theme.landscape ? 1 - cues.banner.opacity : 1
            value: Math.max(0, root.game.covered)
            spareAt: root.game.spareAt

            Behavior on value {
                enabled: root.live && !Theme.calm

                NumberAnimation {
                    duration: 300
                }
            }
        }

        Rectangle {
            y: Theme.target + Theme.gap / 2
            width: gems.width + 2 * Theme.gap
            height: gems.height + Theme.gap / 2
            visible: gems.count > 0 && root.game.covered < 0
            radius: height / 2
            color: root.hudFill

            IconCount {
                id: gems

                anchors.centerIn: parent
                icon: "gem"
                count: root.game.gems
                text: qsTr("Gems")
                color: root.hudInk
            }
        }

        // The ink changes with the world.
        Stock {
            width: Math.round(Theme.bodyText)
            names: ["icons/gem"]
            colors: root.hudInks
        }

        // Coaching.
        Banner {
            objectName: "advice"
            y: parent.height - height - 1.5 * Theme.gap
            opacity: text !== "" && root.live ? 1 : 0
            font.pixelSize: 18 * Theme.dp
            style: Text.Normal
            plate: Qt.alpha(Theme.ink, 0.8)
            text: root.game.advice || (root.game.grounded ? root.hint() : "")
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
}
