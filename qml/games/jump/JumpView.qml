pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

GameView {
    id: root

    readonly property JumpGame game: round.game as JumpGame
    // Pixels to the unit: the widest gap fits either way round.
    readonly property real zoom: Math.max(0.1, Math.min(width / 620, height / 720))
    // Below 1 while the camera draws back for a fork or a long jump.
    readonly property real fit: Math.min(1, width / zoom / game.span.x, 0.56 * height / zoom / game.span.y)
    readonly property bool dark: game.world === 2 || game.world === 5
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
            return game.netLength > 0 ? qsTr("A net catches one fall") : qsTr("No net here, so a fall ends it");
        return game.arrivals === 2 ? qsTr("The centre scores more") : "";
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

    Scene {
        id: scene

        x: root.width / 2 - scale * root.game.camera.x + 8 * Theme.dp * (Theme.calm ? 0 : cues.shake) * Math.sin(30 * cues.shake)
        y: 0.56 * root.height - scale * root.game.camera.y
        scale: root.zoom * root.fit
        game: root.game
        zoom: root.zoom
        live: root.live
    }

    Repeater {
        model: 5

        Foreground {
            required property int index

            world: index + 1
            present: world === root.game.world && !root.game.chased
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
        nearness: root.game.surge
        seconds: root.game.leadSeconds
        color: ["#9fdcf5", "#ff9ec4", "#c9784a", "#f4faff", "#8a3fd0"][root.game.world - 1]
        live: root.live
    }

    Cues {
        id: cues

        function locate(place: point): point {
            return scene.mapToItem(root, root.game.position.x, root.game.position.y - 60);
        }

        player: root.game.cues
        banner.plate: Qt.alpha(Theme.ink, 0.8)
        banner.y: root.hudBottom + (Theme.landscape ? 0 : 0.04 * root.height)

        onStaged: (effect, place, amount, streak) => {
            switch (effect) {
            case JumpGame.Charge:
                root.humming = root.game.charging;
                break;
            case JumpGame.Land:
                scene.splashDown(streak);
                if (amount > 0 && root.game.furthest > 0 && root.game.arrivals === root.game.furthest + 1)
                    cues.banner.show(qsTr("Your furthest yet!"));
                break;
            case JumpGame.Bonus:
                scene.splashDown(1);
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

        Gauge {
            anchors.right: parent.right
            y: Theme.target + Theme.gap
            width: Theme.target
            height: 6 * Theme.dp
            visible: root.game.covered >= 0 && root.round.state !== Round.Begin
            value: Math.max(0, root.game.covered)
            text: qsTr("Way to the goal")
            color: Qt.alpha(root.hudInk, 0.25)
            fill: root.hudInk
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

        // Coaching, or the cause of a fall, which stands clear of the thumb that has just let go.
        Banner {
            objectName: "advice"
            y: root.game.fallen ? 0.2 * parent.height : parent.height - height - 1.5 * Theme.gap
            opacity: text !== "" && root.live ? 1 : 0
            font.pixelSize: 18 * Theme.dp
            style: Text.Normal
            plate: root.game.fallen ? "#d6335a" : Qt.alpha(Theme.ink, 0.8)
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
