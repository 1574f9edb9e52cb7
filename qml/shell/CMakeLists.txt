thumbcade_add_module(Shell
    QML
        ../Main.qml
        BeginPanel.qml
        Confetti.qml
        Countdown.qml
        GameCard.qml
        GameScreen.qml
        Home.qml
        Hud.qml
        NoticeBar.qml
        OverPanel.qml
        PausePanel.qml
        ScoresPanel.qml
        SettingsPanel.qml
        Tally.qml
    USES App Controls
)
