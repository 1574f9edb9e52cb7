import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

Panel {
    id: root

    readonly property var languages: ["", "en", "zh_CN", "zh_TW"]

    signal keysRequested

    title: qsTr("Settings")
    firstFocus: header.backButton

    onShownChanged: sample.stop()

    lead: [
        PanelHeader {
            id: header

            title: root.title

            onBackClicked: root.dismissed(Qt.Key_Back)

            Button {
                icon.name: Settings.muted ? "muted" : "sound"
                iconOnly: true
                text: Settings.muted ? qsTr("Unmute") : qsTr("Mute")

                onClicked: Settings.muted = !Settings.muted
            }
        },
        Slider {
            width: parent.width
            text: qsTr("Effects")
            value: Settings.effectsVolume

            onChosen: volume => Settings.effectsVolume = volume
        },
        Slider {
            width: parent.width
            text: qsTr("Music")
            value: Settings.musicVolume

            onChosen: volume => {
                Settings.musicVolume = volume;
                sample.restart();
            }

            // Menus are silent, so that they use no power. This plays enough to set the volume by.
            Timer {
                id: sample

                interval: 4000

                onRunningChanged: Sound.music = running ? "shell/music" : ""
            }
        },
        Picker {
            width: parent.width
            name: qsTr("Language")
            // Each language goes by its own name, so that it can be found from any other.
            labels: [qsTr("System"), "English", "简体中文", "繁體中文"]
            picked: Math.max(0, root.languages.indexOf(Settings.language))

            onChosen: index => Settings.language = root.languages[index]
        }
    ]

    Toggle {
        width: parent.width
        text: qsTr("Reduced motion")
        checked: Settings.reducedMotion

        onClicked: Settings.reducedMotion = !checked
    }

    Toggle {
        width: parent.width
        text: qsTr("Left-handed layout")
        checked: Settings.leftHanded

        onClicked: Settings.leftHanded = !checked
    }

    Toggle {
        width: parent.width
        text: qsTr("Direction pad")
        checked: Settings.directionPad

        onClicked: Settings.directionPad = !checked
    }

    Toggle {
        width: parent.width
        text: qsTr("Full screen")
        checked: Settings.fullScreen

        onClicked: Settings.fullScreen = !checked
    }

    Toggle {
        width: parent.width
        visible: Platform.canVibrate
        text: qsTr("Vibration")
        checked: Settings.vibration

        onClicked: {
            Settings.vibration = !checked;
            Platform.vibrate(30);
        }
    }

    Button {
        width: parent.width
        visible: !Platform.canVibrate || InputWatch.device === InputWatch.Keyboard
        icon.name: "keys"
        text: qsTr("Game keys")

        onClicked: root.keysRequested()
    }
}
