import QtQuick

// A line that appears over the game for a moment, such as the name of a wave.
Label {
    id: root

    // Behind the text, for a view that is too light or too busy to read it over.
    property alias plate: plate.color
    property alias detailFont: below.font
    // How long an explanation stays, in milliseconds.
    property int readingTime: 2600
    // Of both lines and their plate, which begins one gap above.
    readonly property real depth: plate.height

    function show(line: string): void {
        explain(line, "");
    }

    // With a smaller line below, and time to read it.
    function explain(line: string, detail: string): void {
        text = line;
        below.text = detail;
        showing.restart();
    }

    function dismiss(): void {
        showing.stop();
        opacity = 0;
    }

    objectName: "banner"
    y: 0.26 * parent.height
    width: parent.width
    horizontalAlignment: Text.AlignHCenter
    font.pixelSize: Theme.titleText
    style: Text.Outline
    styleColor: Theme.ink
    opacity: 0
    visible: opacity > 0

    Rectangle {
        id: plate

        anchors.horizontalCenter: parent.horizontalCenter
        y: -Theme.gap
        z: -1
        width: Math.min(root.width + Theme.gap, Math.max(root.contentWidth, below.contentWidth) + 4 * Theme.gap)
        height: root.height + (below.text ? below.height : 0) + 2 * Theme.gap
        radius: Theme.radius
        color: "transparent"
    }

    Label {
        id: below

        anchors.top: root.bottom
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        fontSizeMode: Text.FixedSize
        color: Theme.accent
        style: Text.Outline
        styleColor: Theme.ink
    }

    SequentialAnimation {
        id: showing

        NumberAnimation {
            target: root
            property: "opacity"
            to: 1
            duration: 200
        }

        PauseAnimation {
            duration: below.text ? root.readingTime : 1200
        }

        NumberAnimation {
            target: root
            property: "opacity"
            to: 0
            duration: 400
        }
    }
}
