import QtQuick

// The settings, and the page of keys that they lead to.
Item {
    id: root

    property bool open: false

    signal dismissed

    SettingsPanel {
        shown: root.open && !keys.shown

        onDismissed: root.dismissed()
        onKeysRequested: keys.open()
    }

    KeysPage {
        id: keys
    }
}
