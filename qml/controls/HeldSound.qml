import QtQuick
import Thumbcade

// An effect of nearly two seconds, renewed for as long as `held` is true.
Timer {
    required property string name
    property bool held: false

    interval: 1500
    repeat: true
    running: held

    onHeldChanged: held ? Sound.play(name) : Sound.stop(name)
    onTriggered: Sound.play(name)
}
