import QtQuick
import Thumbcade
import Thumbcade.Input

// A thumb stick, and the area in which a thumb can take hold of it. Hiding it lets go.
MultiPointTouchArea {
    id: root

    property alias home: joystick.home
    property alias baseRadius: joystick.baseRadius
    property alias knobRadius: joystick.knobRadius
    property alias deadZone: joystick.deadZone
    property alias floating: joystick.floating
    property alias maximumSpeed: joystick.maximumSpeed
    readonly property alias vector: joystick.vector
    readonly property alias active: joystick.active
    property color color: Theme.text
    // All that `color` may become during play.
    property var colors: [color]
    // The picture of the base.
    property alias face: base.name
    // Drawn on the knob.
    property string icon

    // Home in a bottom corner, within easy reach.
    function corner(onRight: bool): point {
        const inset = baseRadius + 2 * Theme.gap;
        return Qt.point(onRight ? width - inset : inset, height - inset - Theme.gap);
    }

    Accessible.role: Accessible.Dial

    onPressed: points => {
        // Another finger of the same event may just have hidden it.
        if (visible)
            points.forEach(point => joystick.begin(point.pointId, Qt.point(point.x, point.y)));
    }
    onUpdated: points => points.forEach(point => joystick.move(point.pointId, Qt.point(point.x, point.y)))
    onReleased: points => points.forEach(point => joystick.end(point.pointId))
    onCanceled: joystick.cancel()
    onVisibleChanged: joystick.cancel()

    // A thumb that was down before the stick was there need not be lifted first.
    Connections {
        function onStrayMoved(finger: int, pressPosition: point, position: point): void {
            if (root.visible && root.enabled && !joystick.active && root.contains(root.mapFromItem(null, pressPosition)))
                joystick.begin(finger, root.mapFromItem(null, position));
            joystick.move(finger, root.mapFromItem(null, position));
        }

        function onLifted(finger: int): void {
            joystick.end(finger);
        }

        function onTouchesCanceled(): void {
            joystick.cancel();
        }

        target: InputWatch
    }

    Joystick {
        id: joystick

        baseRadius: 62 * Theme.dp * Settings.stickSize
        deadZone: Settings.deadZone
        knobRadius: 0.42 * baseRadius
        floating: Settings.floatingStick
        home: root.corner(false)
    }

    Art {
        id: base

        x: joystick.home.x + joystick.shift.x - width / 2
        y: joystick.home.y + joystick.shift.y - height / 2
        width: Math.round(2 * joystick.baseRadius)
        height: width
        opacity: joystick.active ? 1 : 0.6
        name: "shell/stick"
        color: root.color

        Stock {
            colors: root.colors
        }

        Art {
            x: (base.width - width) / 2 + joystick.knob.x
            y: (base.height - height) / 2 + joystick.knob.y
            width: Math.round(2 * joystick.knobRadius)
            height: width
            name: "shell/knob"
            color: root.color

            Stock {
                colors: root.colors
            }

            Icon {
                anchors.centerIn: parent
                icon: root.icon
                color: Theme.ink
            }
        }
    }
}
