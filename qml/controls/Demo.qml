import QtQuick

// A short how-to-play. Children draw themselves from `progress`, which runs from 0 to 1 once and
// stops, so that a begin panel comes to rest. Its last picture should teach on its own.
Rectangle {
    id: root

    property string hint
    property int duration: 3200
    property real progress: 1
    readonly property bool shown: parent !== null && visible && enabled

    // How far `progress` has come between two marks, from 0 to 1.
    function during(from: real, to: real): real {
        return Math.max(0, Math.min(1, (progress - from) / (to - from)));
    }

    function play(): void {
        if (Theme.calm)
            progress = 1;
        else
            animation.restart();
    }

    objectName: "demo"
    anchors.fill: parent
    radius: Theme.radius

    onShownChanged: shown ? play() : animation.stop()

    NumberAnimation {
        id: animation

        target: root
        property: "progress"
        from: 0
        to: 1
        duration: root.duration
    }
}
