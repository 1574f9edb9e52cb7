import QtQuick

// A line that appears over the game for a moment, such as the name of a wave.
Label {
    id: root

    function show(line: string): void {
        text = line;
        showing.restart();
    }

    y: 0.26 * parent.height
    width: parent.width
    horizontalAlignment: Text.AlignHCenter
    font.pixelSize: Theme.titleText
    opacity: 0
    visible: opacity > 0

    SequentialAnimation {
        id: showing

        NumberAnimation {
            target: root
            property: "opacity"
            to: 1
            duration: 200
        }

        PauseAnimation {
            duration: 1200
        }

        NumberAnimation {
            target: root
            property: "opacity"
            to: 0
            duration: 400
        }
    }
}
