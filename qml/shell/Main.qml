import QtQuick
import Thumbcade
import Thumbcade.Controls

Window {
    id: root

    // Null at home.
    property GameInfo game: null
    property bool settingsOpen: false
    readonly property bool fullScreen: Settings.fullScreen

    function open(chosen: GameInfo): void {
        if (chosen)
            home.current = chosen;
        game = chosen;
        if (game)
            screen.setSource("GameScreen.qml", {info: game});
        else
            screen.source = "";
    }

    function rememberSize(): void {
        if (visibility !== Window.Windowed)
            return;
        Settings.windowWidth = width;
        Settings.windowHeight = height;
    }

    function openSettings(): void {
        settings.source = "SettingsScreen.qml";
        settingsOpen = true;
    }

    minimumWidth: 320
    minimumHeight: 320
    title: "Thumbcade"
    color: Theme.ink

    onFullScreenChanged: fullScreen ? showFullScreen() : show()
    onWidthChanged: resized.restart()
    onHeightChanged: resized.restart()
    onClosing: rememberSize()
    Component.onCompleted: {
        if (width <= minimumWidth && height <= minimumHeight) {
            width = Math.max(minimumWidth, Math.min(Settings.windowWidth || 540, Screen.desktopAvailableWidth));
            height = Math.max(minimumHeight, Math.min(Settings.windowHeight || 860, Screen.desktopAvailableHeight - 40));
        }
        resized.stop();
        open(Arcade.firstGame);
        fullScreen ? showFullScreen() : show();
    }

    Timer {
        id: resized

        interval: 500

        onTriggered: root.rememberSize()
    }

    Binding {
        target: Theme
        property: "windowSize"
        value: Qt.size(root.width, root.height)
    }

    Binding {
        target: Theme
        property: "accent"
        value: root.game ? root.game.accent : Theme.gold
    }

    Binding {
        target: Sound
        property: "audible"
        value: Arcade.drawn && Platform.foreground
    }

    Item {
        anchors.fill: parent
        enabled: !root.settingsOpen

        Home {
            id: home

            anchors.fill: parent
            visible: !root.game
            enabled: !root.game

            onGameChosen: game => root.open(game)
            onSettingsRequested: root.openSettings()
        }

        Loader {
            id: screen

            anchors.fill: parent
        }

        Connections {
            function onHomeRequested(): void {
                root.open(null);
            }

            function onSettingsRequested(): void {
                root.openSettings();
            }

            target: screen.item
        }
    }

    Loader {
        id: settings

        anchors.fill: parent
    }

    Binding {
        target: settings.item
        property: "open"
        value: root.settingsOpen
    }

    Connections {
        function onDismissed(): void {
            root.settingsOpen = false;
        }

        target: settings.item
    }

    Loader {
        anchors.fill: parent
        source: Notices.current !== "" ? "NoticeBar.qml" : ""
    }
}
