pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// Blocks, figure and effects, in the model's units about the block underfoot.
Item {
    id: root

    required property JumpGame game
    required property real zoom
    // A charge shows only while the game moves, since a pause drops it.
    required property bool live
    // The surge has covered all that lies below this line.
    required property real flood
    readonly property real charge: live ? game.charge : 0
    readonly property bool flying: !game.grounded && !game.fallen && !game.won
    // Of the jump, on the ground, in degrees.
    readonly property real heading: game.facesLeft ? -135 : -45

    function splashDown(streak: int): void {
        splash.x = game.position.x;
        splash.y = game.position.y;
        splash.play(streak);
    }

    function sparkle(): void {
        glitter.x = game.position.x;
        glitter.y = game.position.y - 40;
        glitter.start();
    }

    function celebrate(): void {
        confetti.start();
    }

    Repeater {
        model: root.game.blocks

        Footing {
            z: -2
            zoom: root.zoom
        }
    }

    Repeater {
        model: root.game.blocks

        Wheel {
            z: -1.2
            zoom: root.zoom
        }
    }

    Net {
        y: 66
        z: -1.5
        opacity: root.game.entrance
        length: root.game.netLength
        breadth: root.game.netWidth
        heading: root.heading
    }

    Repeater {
        model: root.game.blocks

        Block {
            flood: root.flood
            game: root.game
            zoom: root.zoom
        }
    }

    // One of each, unseen, so that their pictures are ready.
    Repeater {
        model: ["cube", "player", "pond", "pot"]

        Prize {
            required property string modelData

            visible: false
            zoom: root.zoom
            design: modelData
        }
    }

    Flat {
        x: root.game.position.x
        y: root.game.position.y + (root.game.grounded ? root.game.sink : root.game.overBlock ? 0 : 76)
        z: root.game.overBlock ? root.game.depth : -1

        Cutout {
            x: -8
            scale: 1 - Math.max(0, root.game.height) / 400
            opacity: 0.22
            zoom: root.zoom
            name: "dot"
            color: "#2a2350"
            size: Qt.size(52, 52)
        }
    }

    Wind {
        x: root.game.aim.x
        y: root.game.aim.y
        z: -1
        game: root.game
        zoom: root.zoom
        live: root.live
        heading: root.heading
    }

    // A jump aimed at this ring is blown to the centre.
    Flat {
        id: aim

        objectName: "aim"
        x: root.game.upwind.x
        y: root.game.upwind.y
        z: root.game.depth
        visible: root.game.fullWind !== 0 && root.game.grounded
        opacity: root.game.entrance * (1 - root.game.veil)

        Cutout {
            zoom: root.zoom
            name: "aim"
            size: Qt.size(50, 50)
        }
    }

    Cutout {
        x: aim.x
        y: aim.y - 34
        z: aim.z
        visible: aim.visible
        opacity: aim.opacity
        zoom: root.zoom
        name: "pointer"
        size: Qt.size(32, 40)
    }

    Missile {
        x: root.game.lane.x
        y: root.game.lane.y
        z: root.game.depth
        game: root.game
        zoom: root.zoom
    }

    // At a fork, arrows lead the way that the figure faces.
    Repeater {
        model: 3

        Flat {
            required property int index

            x: root.game.aim.x * (0.32 + 0.13 * index)
            y: root.game.aim.y * (0.32 + 0.13 * index)
            z: root.game.depth
            visible: root.game.atFork && root.game.grounded

            Cutout {
                rotation: root.heading
                zoom: root.zoom
                name: "arrow"
                color: Theme.gold
                size: Qt.size(32, 52)
            }
        }
    }

    Flat {
        objectName: "marker"
        x: root.game.marker.x
        y: root.game.marker.y
        z: root.game.depth
        visible: root.charge > 0 && opacity > 0
        opacity: root.game.markerShown

        Cutout {
            zoom: root.zoom
            name: "marker"
            size: Qt.size(52, 52)
        }
    }

    Splash {
        id: splash

        z: root.game.depth
        zoom: root.zoom
    }

    Burst {
        id: glitter

        z: root.game.depth + 1
        duration: 700

        Repeater {
            model: 10

            Cutout {
                required property int index
                readonly property real reach: (70 + 25 * (index % 3)) * Math.sqrt(glitter.time)

                x: reach * Math.cos(0.63 * index)
                y: reach * Math.sin(0.63 * index)
                scale: 1.5 * (1 - glitter.time)
                zoom: root.zoom
                name: "spark"
                color: index % 2 === 0 ? "#ffffff" : "#35d6f0"
                size: Qt.size(20, 20)
            }
        }
    }

    Confetti {
        id: confetti

        objectName: "confetti"
        x: root.game.aim.x
        y: root.game.aim.y
        z: root.game.depth + 1
    }

    Trail {
        z: root.game.depth
        zoom: root.zoom
        drawing: root.flying && !Theme.calm
        golden: root.game.streak >= 3
        tip: Qt.point(figure.x, figure.y - 50)
    }

    Figure {
        id: figure

        objectName: "figure"
        x: root.game.position.x
        y: root.game.position.y - root.game.height
        z: root.game.depth
        rotation: root.game.rotation
        zoom: 1.3 * root.zoom
        squash: root.game.squash
        somersault: root.game.somersault
        facesLeft: root.game.facesLeft
        mood: root.game.fallen ? "dazed" : root.charge > 0 ? "straining" : root.game.won || splash.visible && splash.rings > 0 ? "glad" : "calm"

        // The figure is as dark as space, or a storm.
        Cutout {
            y: -50
            z: -1
            visible: root.game.world === 5 || root.game.stormy
            zoom: root.zoom
            name: "halo"
            size: Qt.size(150, 190)
        }

        Sparks {
            zoom: root.zoom
            charge: root.charge
        }

        // Fills while the figure waits for a bonus.
        Rectangle {
            x: -width / 2
            y: -140
            width: 76
            height: 14
            visible: root.game.waited > 0.25
            radius: height / 2
            color: "#3b3563"

            Rectangle {
                x: 3
                y: 3
                width: 70 * root.game.waited
                height: 8
                radius: height / 2
                color: Theme.gold
            }
        }
    }
}
