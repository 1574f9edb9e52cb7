import QtQuick
import Thumbcade

// The part of a full-window item in which controls and text may stand, clear of notches and
// system bars.
Item {
    anchors.fill: parent
    anchors.leftMargin: Theme.gap + Platform.leftInset
    anchors.topMargin: Theme.gap + Platform.topInset
    anchors.rightMargin: Theme.gap + Platform.rightInset
    anchors.bottomMargin: Theme.gap + Platform.bottomInset
}
