import QtQuick

// Asks before the player leaves others behind. Its `text` says what that costs them.
QuestionPanel {
    title: qsTr("Close the room?")
    action: qsTr("Close it")
    icon: "close"
}
