import QtQuick
import Thumbcade.Controls

// Asks before an unfinished round is ended.
QuestionPanel {
    // Another round starts at once.
    property bool restarting: false

    function ask(restart: bool): void {
        restarting = restart;
        shown = true;
    }

    title: restarting ? qsTr("Start a new round?") : qsTr("End this round?")
    text: qsTr("The paused round ends here. You keep all that it has earned.")
    action: restarting ? qsTr("Start again") : qsTr("End it")
    icon: restarting ? "restart" : "flag"
}
