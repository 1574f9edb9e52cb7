import QtQuick

// A passing effect, left out under reduced motion. Children draw themselves from `time`, 0 to 1.
Item {
    property real time
    property alias duration: clock.duration

    function start(): void {
        if (!Theme.calm)
            clock.restart();
    }

    visible: clock.running

    NumberAnimation on time {
        id: clock

        running: false
        from: 0
        to: 1
    }
}
