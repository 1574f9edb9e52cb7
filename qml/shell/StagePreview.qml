import QtQuick
import Thumbcade.Controls

// The stage that a win leads to: its picture, name and idea.
Item {
    id: root

    // As in JourneyMap.worlds, or empty.
    required property var stage

    objectName: "stagePreview"
    width: parent.width
    height: 52 * Theme.dp

    Accessible.role: Accessible.StaticText
    Accessible.name: title.text
    Accessible.description: idea.text

    StageBadge {
        id: badge

        anchors.verticalCenter: parent.verticalCenter
        width: Theme.target
        stage: ({open: true, art: root.stage.art ?? "", number: root.stage.number ?? 0})
    }

    Column {
        anchors.verticalCenter: parent.verticalCenter
        x: badge.width + Theme.gap
        width: root.width - x

        Label {
            id: title

            width: parent.width
            text: qsTr("Next: %1").arg(root.stage.name ?? "")
            Accessible.ignored: true
        }

        Label {
            id: idea

            width: parent.width
            text: root.stage.idea ?? ""
            color: Theme.dimText
            wrapMode: Text.Wrap
            fontSizeMode: Text.FixedSize
            font.pixelSize: 12 * Theme.dp
            Accessible.ignored: true
        }
    }
}
