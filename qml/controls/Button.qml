import QtQuick

// The button: a key that stands on a darker edge, sinks when pressed and lies flat when disabled.
Pressable {
    id: root

    // A smaller line under the text.
    property string detail
    // The text then serves only as the accessible name.
    property bool iconOnly: false
    property bool primary: false
    property color color: primary && !greyed ? Theme.accent : Theme.raised
    property color textColor: primary && !greyed ? Theme.ink : Theme.text
    // Disabled for itself, not merely because its panel is fading out.
    readonly property bool greyed: !enabled && parent.enabled
    readonly property real edge: 4 * Theme.dp

    implicitWidth: iconOnly ? Theme.target : content.width + 4 * Theme.gap
    implicitHeight: primary ? Theme.target + Theme.gap : Theme.target
    opacity: greyed ? 0.48 : 1

    Accessible.description: detail

    Rectangle {
        y: root.edge
        width: parent.width
        height: parent.height - root.edge
        visible: !root.greyed
        radius: Theme.radius
        color: Qt.darker(root.color, 1.55)
    }

    Rectangle {
        objectName: "face"
        y: root.down || root.greyed ? root.edge : 0
        width: parent.width
        height: parent.height - root.edge
        radius: Theme.radius
        color: root.down ? Qt.darker(root.color, 1.12) : root.hovered ? Qt.lighter(root.color, 1.12) : root.color

        Row {
            id: content

            anchors.centerIn: parent
            anchors.verticalCenterOffset: root.detail ? -8 * Theme.dp : 0
            spacing: Theme.gap

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                visible: root.icon.name !== ""
                icon: root.icon.name
                color: root.textColor
            }

            Label {
                anchors.verticalCenter: parent.verticalCenter
                visible: !root.iconOnly
                text: root.iconOnly ? "" : root.text
                color: root.textColor
                font.pixelSize: root.primary && !root.detail ? 1.25 * Theme.bodyText : Theme.bodyText
                Accessible.ignored: true
            }
        }

        Label {
            anchors.top: content.bottom
            x: root.iconOnly ? 0 : Theme.gap
            width: parent.width - 2 * x
            visible: root.detail !== ""
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.FixedSize
            elide: Text.ElideRight
            text: root.detail
            color: root.textColor
            font.pixelSize: 12 * Theme.dp
            Accessible.ignored: true
        }
    }

    FocusRing {}
}
