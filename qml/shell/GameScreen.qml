pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

// An open game: its view, and over that whichever panel the round's state calls for.
Item {
    id: root

    required property GameInfo info
    readonly property Round round: Arcade.openRound(info, root)
    property GameView view
    readonly property bool playing: round.state === Round.Playing
    readonly property bool landscape: width > height
    readonly property bool foreground: Platform.foreground
    readonly property string music: !view || round.state === Round.Paused ? "" : playing ? view.music : view.menuMusic
    readonly property real danger: playing && view ? view.danger : 0
    property bool scoresOpen: false
    property bool mapOpen: false
    property bool taleOpen: false
    property bool endingOpen: false
    readonly property bool pageOpen: confirmation.shown || leaving.shown || (!!view && Array.from(view.pages).some(page => page.shown))

    signal homeRequested
    signal settingsRequested

    function openMap(): void {
        // From a win, the map points at what is next.
        if (round.hasNext)
            round.menu.pickStage(round.journey.stage + 1);
        else
            round.chooseMode();
        endingOpen = false;
        mapOpen = true;
    }

    function leave(): void {
        leaving.text = Array.from(view.pages).find(page => page.leaveWarning)?.leaveWarning ?? "";
        if (leaving.text)
            leaving.shown = true;
        else
            root.homeRequested();
    }

    // From a win: to the stage's tale, and from that to the next stage or the ending.
    function goOn(): void {
        taleOpen = !taleOpen && round.journey.tale.length > 0;
        endingOpen = !taleOpen && round.endsJourney;
        if (!taleOpen)
            round.playNext();
    }

    objectName: "gameScreen"

    Keys.onPressed: event => {
        const pauses = InputWatch.isPauseKey();
        event.accepted = pauses;
        // Into the view's own controls, if it has any.
        if (event.key === Qt.Key_Tab && stage.activeFocus)
            stage.nextItemInFocusChain().forceActiveFocus();
        if (pauses && root.round.state !== Round.Begin && !confirmation.shown && !leaving.shown)
            root.playing ? root.round.pause() : root.round.resume();
    }

    onPlayingChanged: {
        if (!playing)
            return;
        mapOpen = leaving.shown = false;
        stage.forceActiveFocus();
    }
    onLandscapeChanged: {
        if (round.menu.pauses)
            round.interrupt();
    }
    onForegroundChanged: {
        if (!foreground)
            round.interrupt();
        else if (round.state === Round.Begin)
            round.chooseMode(); // It may be another day, with another Daily.
    }
    onMusicChanged: Sound.music = music
    onDangerChanged: Sound.danger = danger
    Component.onCompleted: {
        // Not a Loader: that of Qt 6.4 refuses a file with bound components.
        const component = Qt.createComponent(info.view);
        if (component.status !== Component.Ready)
            throw new Error(component.errorString());
        view = component.createObject(stage, {round: round}) as GameView;
        Array.from(view.pages).forEach(page => page.parent = root);
        if (playing)
            stage.forceActiveFocus();
    }

    Component.onDestruction: {
        Sound.music = "";
        Sound.danger = 0;
        Platform.playing = false;
        Notices.held = false;
    }

    FrameAnimation {
        running: root.round.running && !!root.view && root.view.continuous

        onTriggered: root.round.advance()
    }

    Timer {
        interval: 5
        repeat: true
        running: root.round.running && !!root.view && !root.view.continuous

        onTriggered: root.round.advance()
    }

    Connections {
        function onClosing(): void {
            root.round.interrupt();
        }

        target: root.Window.window
    }

    Connections {
        function onSessionEnding(): void {
            root.round.interrupt();
        }

        target: Platform
    }

    Item {
        id: stage

        anchors.fill: parent
    }

    // The system's clock and icons are light, whatever the game's ground.
    Rectangle {
        width: parent.width
        height: Platform.topInset
        visible: !!root.view && root.view.lightGround
        color: Theme.ink
        opacity: 0.75
    }

    EdgeGuard {
        visible: root.playing
    }

    Binding {
        target: Platform
        property: "playing"
        value: root.round.running
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: Platform
        property: "thumbsInCorners"
        value: !!root.view && root.view.thumbsInCorners
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: Notices
        property: "held"
        value: root.playing
        restoreMode: Binding.RestoreNone
    }

    Connections {
        function onEnded(): void {
            Platform.vibrate(60);
        }

        target: root.round
    }

    Hud {
        round: root.round
        view: root.view
    }

    Countdown {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 0.27 * parent.height - height / 2
        count: root.round.countdown
    }

    BeginPanel {
        shown: root.round.state === Round.Begin && !root.scoresOpen && !root.mapOpen && !root.pageOpen
        title: root.info.name
        round: root.round
        demo: root.view ? root.view.demo : null
        pages: root.view ? Array.from(root.view.pages) : []

        onDismissed: root.homeRequested()
        onPlayRequested: confirmation.ask(true)
        onScoresRequested: root.scoresOpen = true
        onMapRequested: root.openMap()
    }

    // Made only while they are open.
    Repeater {
        model: root.mapOpen ? 1 : 0

        MapPanel {
            shown: !root.pageOpen
            round: root.round
            gameId: root.info.gameId

            onDismissed: root.mapOpen = false
            onPlayRequested: root.round.waitingTitle ? confirmation.ask(true) : root.round.play()
        }
    }

    Repeater {
        model: root.taleOpen ? 1 : 0

        TalePanel {
            z: 1
            pictures: root.round.journey.tale

            onFinished: root.goOn()
        }
    }

    Repeater {
        model: root.endingOpen ? 1 : 0

        EndingPanel {
            shown: true
            journey: root.round.journey
            gameId: root.info.gameId

            onDismissed: root.openMap()
        }
    }

    PausePanel {
        shown: root.round.state === Round.Paused && !root.pageOpen
        round: root.round

        onRestartRequested: confirmation.ask(true)
        onEndRequested: confirmation.ask(false)
        onMapRequested: root.openMap()
        onHomeRequested: root.leave()
        onSettingsRequested: root.settingsRequested()
    }

    OverPanel {
        shown: root.round.state === Round.Over && !root.round.locked && !root.scoresOpen && !root.taleOpen && !root.endingOpen && !root.pageOpen
        round: root.round
        gameId: root.info.gameId
        page: (root.view ? Array.from(root.view.pages).find(page => page.afterRound) : null) ?? null

        onDismissed: root.homeRequested()
        onScoresRequested: root.scoresOpen = true
        onMapRequested: root.openMap()
        onOnwardRequested: root.goOn()
    }

    ConfirmPanel {
        id: confirmation

        onConfirmed: restarting ? root.round.play() : root.round.end()
    }

    LeavePanel {
        id: leaving

        z: 1

        onConfirmed: root.homeRequested()
    }

    ScoresPanel {
        shown: root.scoresOpen
        round: root.round

        onDismissed: root.scoresOpen = false
    }
}
