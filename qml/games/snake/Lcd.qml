pragma Singleton

import QtQuick

// The colours of an old liquid-crystal display.
QtObject {
    readonly property color ground: "#94a27d"
    readonly property color unlit: "#8d9a75"
    readonly property color lit: "#06050e"
}
