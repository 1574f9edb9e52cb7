import QtQuick
import Thumbcade

// Plays a game's cues: sound, vibration, a flash, captions and the banner. Every view has one, over
// its field.
Item {
    id: root

    required property CuePlayer player
    readonly property Round round: (parent as GameView).round
    readonly property alias banner: banner
    property alias captionRoom: captions.room
    // From 1 just after a jolt, to 0.
    property real shake

    // For the effects that the game's table leaves to its view.
    signal staged(int effect, point place, int amount, int subject)

    // From an event's place to a point of this item. A view with captions overrides it.
    function locate(place: point): point {
        return place;
    }

    anchors.fill: parent

    NumberAnimation on shake {
        id: shaking

        running: false
        from: 1
        to: 0
        duration: 450
    }

    Rectangle {
        id: flash

        objectName: "flash"
        anchors.fill: parent
        visible: flashing.running && !Theme.calm

        NumberAnimation on opacity {
            id: flashing

            running: false
            from: 1
            to: 0
            duration: 400
            easing.type: Easing.OutQuad
        }
    }

    Captions {
        id: captions
    }

    SafeFrame {
        // The countdown stands in the same place.
        visible: root.round.countdown === 0

        Banner {
            id: banner
        }
    }

    Connections {
        function onStarted(): void {
            if (root.round.journey.stage > 0)
                banner.explain(root.round.journey.stageName, root.round.menu.detail);
        }

        target: root.round
    }

    Connections {
        function onSounded(name: string, semitones: real, gain: real): void {
            Sound.play(name, semitones, gain);
        }

        function onVibrated(milliseconds: int): void {
            Platform.vibrate(milliseconds);
        }

        function onFlashed(color: color): void {
            flash.color = color;
            flashing.restart();
        }

        function onJolted(): void {
            shaking.restart();
        }

        function onCaptioned(text: string, place: point, color: color, size: int): void {
            captions.pop(text, root.locate(place), color, size);
        }

        function onAnnounced(line: string): void {
            banner.show(line);
        }

        function onStaged(effect: int, place: point, amount: int, subject: int): void {
            root.staged(effect, place, amount, subject);
        }

        target: root.player
    }
}
