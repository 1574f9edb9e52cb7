import QtQuick
import Thumbcade
import Thumbcade.Input

// The root of every game's view: it fills the window, and tells the shell how to dress it.
Item {
    id: root

    required property Round round

    // The colours of the shell's score and pause button.
    property color hudInk: Theme.text
    // All that hudInk may become during play.
    property var hudInks: [hudInk]
    property color hudFill: Theme.raised
    property bool lightGround: false
    // It has a stick or a pad, which the system's back gesture must leave alone.
    property bool thumbsInCorners: false
    property bool drawsOwnScore: false
    // A longer score shrinks to fit.
    property real scoreRoom: 180 * Theme.dp
    // Where the shell tracks a stage's stars: by default, beside the pause button.
    property real starsWidth: 128 * Theme.dp
    property point starsAt: Qt.point(width - Platform.rightInset - 2 * Theme.gap - Theme.target - starsWidth, Platform.topInset + Theme.gap)
    property real starsOpacity: 1
    // The piece that plays during a round, and from 0 to 1 how much of its danger layer is heard.
    property string music
    property real danger: 0
    // Most games leave this empty: an open sound device keeps a menu from being idle.
    property string menuMusic
    // False for a picture that seldom changes: frames are then drawn only when it does.
    property bool continuous: true
    // Shown on the begin panel.
    property Demo demo
    // The game's own panels. Each gets a button on the begin panel.
    property list<Page> pages

    readonly property Controls controls: round.controls
    // The game is moving: neither paused nor counting down.
    readonly property bool live: round.running && round.countdown === 0
    readonly property bool touching: InputWatch.device === InputWatch.Touch
    // The foot of the row that holds the score and the pause button.
    readonly property real hudBottom: Platform.topInset + Theme.target + 1.5 * Theme.gap

    anchors.fill: parent
}
