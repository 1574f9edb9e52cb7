import QtQuick
import Thumbcade
import Thumbcade.Controls

// One block, about the centre of its top face. The pictures are drawn for a half size of 70.
Item {
    id: root

    required property int index
    required property JumpGame game
    required property real zoom
    required property real flood
    required property string design
    required property int number
    required property int age
    required property int bonus
    required property point centre
    required property real halfSize
    required property real fullSize
    required property real drop
    required property real presence
    required property real strain
    required property point gem
    readonly property bool awaited: age === 0 && number > game.arrivals
    readonly property real tremble: design === "rubble" && !Theme.calm ? 5 * strain * Math.sin(130 * strain) : 0

    // From 0 to 1, as the surge tosses it up and drags it under.
    property real swept

    x: centre.x + tremble + 50 * swept
    y: centre.y - drop + swept * (400 * swept - 170)
    rotation: (number % 2 === 0 ? 110 : -110) * swept
    z: age
    visible: design !== "" && swept < 1

    onAgeChanged: {
        if (age < 2) {
            sweeping.stop();
            swept = 0;
        }
    }

    // It waits a moment, because at a landing the blocks move before the camera does.
    Timer {
        interval: 50
        running: root.age > 1 && root.swept === 0 && root.centre.y + 2.2 * root.halfSize > root.flood && !Theme.calm

        onTriggered: sweeping.start()
    }

    NumberAnimation on swept {
        id: sweeping

        running: false
        from: 0
        to: 1
        duration: 1100
    }

    // What a jelly has shrunk from.
    Flat {
        visible: root.design === "jelly" && root.awaited

        Cutout {
            scale: root.fullSize / 85
            opacity: 0.7
            zoom: root.zoom
            name: "ring"
            size: Qt.size(180, 180)
        }
    }

    Cutout {
        visible: root.design === "phantom" && root.awaited
        scale: root.halfSize / 70
        zoom: root.zoom
        name: "outline"
        size: Qt.size(250, 216)
        origin: Qt.point(125, 70)
    }

    Item {
        scale: root.halfSize / 70
        opacity: root.presence

        // Pressed down about its foot, by as much as the figure sinks.
        transform: Scale {
            origin.y: 2 * root.halfSize
            xScale: root.design === "jelly" && root.awaited && !Theme.calm ? 1 + 0.05 * Math.sin(70 * (1 - root.halfSize / root.fullSize)) : 1
            yScale: root.age === 1 ? 1 - root.game.sink / origin.y : 1
        }

        Cutout {
            zoom: root.zoom
            name: root.design
            names: root.index === 0 ? root.game.designs : []
            size: Qt.size(250, 216)
            origin: Qt.point(125, 70)
        }

        Cutout {
            visible: root.design === "rubble"
            opacity: root.strain
            zoom: root.zoom
            name: "cracks"
            size: Qt.size(250, 216)
            origin: Qt.point(125, 70)
        }

        Prize {
            id: prize

            visible: root.bonus > 0
            zoom: root.zoom
            design: root.bonus > 0 ? root.design : ""
        }
    }

    // A phantom's light closes in until it goes, and opens out until it is back.
    Flat {
        visible: root.design === "phantom" && root.awaited

        Rectangle {
            anchors.centerIn: parent
            width: 100
            height: width
            rotation: 45
            scale: root.halfSize / 54 * (1 - root.strain)
            opacity: root.presence > 0 ? 0.85 : 0.3
            radius: 10
            antialiasing: true
            color: "#c8fff4"
        }
    }

    Flat {
        visible: root.awaited && !root.game.netTorn
        opacity: root.presence

        Cutout {
            zoom: root.zoom
            name: "spot"
            size: Qt.size(30, 30)
        }
    }

    Gem {
        x: root.gem.x
        y: root.gem.y
        visible: root.gem.x !== 0 && root.age === 0
        opacity: root.presence
        zoom: root.zoom
    }

    Cutout {
        readonly property bool goal: root.design === "goal"

        objectName: "flag"
        x: 0.85 * root.halfSize
        y: 4
        visible: goal || (root.number > 0 && root.number === root.game.furthest)
        opacity: root.presence
        zoom: root.zoom
        name: goal ? "flag-goal" : "flag-best"
        names: ["flag-goal", "flag-best"]
        size: Qt.size(90, 140)
        origin: Qt.point(12, 134)
    }

    Connections {
        function onStaged(effect: int): void {
            if (effect === JumpGame.Bonus)
                prize.play();
        }

        target: root.game.cues
        enabled: root.age === 1
    }
}
