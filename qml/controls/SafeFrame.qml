import QtQuick

// The part of a full-window item in which controls and text may stand.
Item {
    anchors.fill: parent
    anchors.margins: Theme.gap
}
