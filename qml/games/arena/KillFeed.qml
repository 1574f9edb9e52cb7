pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

// The last few deaths, each for a while: who did it, a skull, and who died, struck out.
Column {
    id: root

    required property ArenaStage stage
    // Lines age only while this is true.
    property bool running
    property int most: 3

    function add(killer: int, victim: int): void {
        while (lines.count >= most)
            lines.remove(0);
        lines.append({killer: killer, victim: victim});
    }

    function clear(): void {
        lines.clear();
    }

    component Name: Label {
        id: name

        required property ArenaStage stage
        required property int snake

        width: Math.min(Math.ceil(metrics.advanceWidth) + 1, 66 * Theme.dp)
        height: 18 * Theme.dp
        visible: text !== ""
        text: stage.nameOf(snake)
        elide: Text.ElideRight
        fontSizeMode: Text.FixedSize
        color: stage.isOwn(snake) ? Theme.text : stage.tintOf(snake)
        font.pixelSize: 13 * Theme.dp

        TextMetrics {
            id: metrics

            text: name.text
            font: name.font
        }
    }

    objectName: "killFeed"
    spacing: 2 * Theme.dp

    Stock {
        id: skulls

        width: Math.round(13 * Theme.dp)
        names: ["icons/skull"]
        colors: [Theme.text]
    }

    Timer {
        interval: 3000
        repeat: true
        running: root.running && lines.count > 0

        onTriggered: lines.remove(0)
    }

    Repeater {
        model: ListModel {
            id: lines
        }

        Rectangle {
            id: line

            required property int killer
            required property int victim

            width: words.width + 10 * Theme.dp
            height: 18 * Theme.dp
            radius: height / 2
            color: Qt.alpha(Theme.ink, 0.6)
            border.color: Theme.gold
            border.width: root.stage.isOwn(killer) ? Theme.dp : 0

            Row {
                id: words

                x: 5 * Theme.dp
                spacing: 4 * Theme.dp

                Name {
                    stage: root.stage
                    snake: line.killer
                }

                Icon {
                    y: (line.height - height) / 2
                    width: skulls.width
                    icon: "skull"
                    color: Theme.text
                }

                Name {
                    stage: root.stage
                    snake: line.victim
                    font.strikeout: true
                }
            }
        }
    }
}
