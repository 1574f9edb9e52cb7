import QtQuick

// How the symbols look, by their numbers: the player's own figures, and the pinch.
QtObject {
    required property var inks
    required property var figures
    readonly property var colors: inks.concat(["#7df3ff"])
    readonly property var pictures: Array.from(figures).concat(["spells/symbol-8"])
}
