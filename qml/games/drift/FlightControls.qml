import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

// The stick under one thumb, and Fire and Teleport under the other, while fingers are in use.
Item {
    id: root

    required property Controls controls
    required property DriftGame game
    // They stand on either side of the field, or else in one row below it.
    required property bool winged
    // Smaller where the window leaves little beside the field.
    required property bool compact
    required property bool cramped
    readonly property real stickSize: (cramped && width < 600 * Theme.dp ? 94 : compact ? 108 : 128) * Theme.dp * Settings.stickSize
    readonly property real buttonSize: (cramped ? 52 : compact ? 68 : 84) * Theme.dp

    anchors.fill: parent
    visible: InputWatch.device === InputWatch.Touch && (controls.enabled || stick.active || fire.down)

    // Its inner disc only aims, and its outer band thrusts.
    Stick {
        id: stick

        x: Settings.leftHanded ? root.width - width : 0
        width: (root.winged ? 0.6 : 0.5) * root.width
        height: root.height
        home: Qt.point(Settings.leftHanded ? width - baseRadius : baseRadius,
                       height - baseRadius - (root.winged && !root.cramped ? 2 * Theme.gap : 0))
        baseRadius: root.stickSize / 2
        knobRadius: 0.22 * baseRadius
        face: "drift/stick"
        color: active && root.game.thrusting ? "#ffae57" : "#f2f8ff"
        colors: ["#ffae57", "#f2f8ff"]
        mouseEnabled: false
        Accessible.name: qsTr("Steer")

        onVectorChanged: root.controls.setStick(vector)

        Label {
            x: stick.home.x - width / 2
            y: stick.home.y + 0.38 * stick.baseRadius - height / 2
            visible: !stick.active
            text: qsTr("Aim")
            font.pixelSize: 12 * Theme.dp
            Accessible.ignored: true
        }

        Label {
            x: stick.home.x - width / 2
            y: stick.home.y + 0.78 * stick.baseRadius - height / 2
            visible: !stick.active
            text: qsTr("Thrust")
            color: "#ffcf99"
            font.pixelSize: 12 * Theme.dp
            Accessible.ignored: true
        }
    }

    HoldButton {
        id: fire

        // A small button answers as far out as a larger one.
        readonly property real reach: Math.max(size, 68 * Theme.dp)

        x: Settings.leftHanded ? 0 : stick.width
        width: root.width - stick.width
        height: root.height
        visible: root.game.armed
        size: root.buttonSize
        home: Qt.point(Settings.leftHanded ? size / 2 : width - size / 2, stick.home.y)
        grip: Qt.rect(home.x - reach, home.y - reach, 2 * reach, 2 * reach)
        controls: root.controls
        icon: "aim"
        text: qsTr("Fire")
    }

    HoldButton {
        id: hyperspace

        readonly property bool risky: root.game.jumpCharge < 1
        readonly property real inset: root.winged ? (fire.size - width) / 2 : fire.size + 2 * Theme.gap

        x: Settings.leftHanded ? inset : root.width - width - inset
        y: root.winged ? fire.home.y - fire.size / 2 - height - (root.cramped ? 5 : 3) * Theme.gap : fire.home.y - height / 2
        width: Theme.target
        height: width
        size: width - 4 * Theme.dp
        controls: root.controls
        opacity: root.game.perched ? 0.3 : 1
        button: Controls.Secondary
        color: "#d5aaff"
        icon: "warp"
        text: qsTr("Teleport")

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.top: parent.bottom
            width: root.cramped ? root.buttonSize : implicitWidth
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            fontSizeMode: Text.FixedSize
            //: Under the Teleport button while it recharges: one jump in eight destroys the ship.
            text: hyperspace.risky ? qsTr("1 in 8 fatal") : hyperspace.text
            color: hyperspace.risky ? "#ff8a96" : hyperspace.color
            font.pixelSize: 12 * Theme.dp
            Accessible.name: hyperspace.risky ? text : ""
            Accessible.ignored: !hyperspace.risky
        }

        Gauge {
            y: -height
            width: parent.width
            visible: hyperspace.risky
            value: root.game.jumpCharge
            text: qsTr("Recharging")
            fill: hyperspace.color
        }
    }
}
