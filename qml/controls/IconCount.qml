import QtQuick

// How many of something there are, beside its icon.
Row {
    id: root

    required property string icon
    required property int count
    // What is counted, for screen readers.
    required property string text
    property string prefix
    property color color: Theme.text
    property real size: Theme.bodyText

    spacing: size / 4

    Accessible.role: Accessible.StaticText
    Accessible.name: `${text} ${prefix}${count}`

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(root.size)
        icon: root.icon
        color: root.color
    }

    Label {
        text: root.prefix + root.count
        color: root.color
        font.pixelSize: root.size
        Accessible.ignored: true
    }
}
