pragma Singleton

import QtQuick
import Thumbcade

// Colours, sizes and durations. Every length is a multiple of `dp`.
QtObject {
    id: root

    // Set by the window.
    property size windowSize: Qt.size(360, 640)

    readonly property bool landscape: windowSize.width > windowSize.height
    // 1 on a phone. On larger windows everything grows, so that it keeps its share of the screen.
    readonly property real dp: Math.max(1, Math.min(Math.min(windowSize.width, windowSize.height) / 420,
                                                    Math.max(windowSize.width, windowSize.height) / 900 + 0.15))

    readonly property color ink: "#0e1024"
    readonly property color surface: "#1c1f40"
    readonly property color well: "#13152f"
    readonly property color raised: "#363b70"
    readonly property color text: "#f7f5ff"
    readonly property color dimText: "#a9add8"
    readonly property color gold: "#ffcb4d"
    // The open game's colour.
    property color accent: gold

    readonly property string fontFamily: fontLoader.name
    readonly property real smallText: 14 * dp
    readonly property real bodyText: 17 * dp
    readonly property real titleText: 28 * dp
    readonly property real hugeText: 64 * dp

    readonly property real gap: 8 * dp
    readonly property real target: 48 * dp
    readonly property real radius: 14 * dp

    readonly property bool calm: Settings.reducedMotion
    readonly property int quick: calm ? 0 : 90
    readonly property int fade: 160

    readonly property FontLoader fontLoader: FontLoader {
        source: Qt.uiLanguage === "zh_TW" ? "qrc:/fonts/ThumbcadeTC.ttf" : "qrc:/fonts/ThumbcadeSC.ttf"
    }
}
