pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade.Controls

// A boss's health, cut into its phases. It is pale, so that red hazards show through it.
Gauge {
    id: root

    required property int phases

    height: 10 * Theme.dp
    color: "#60505a70"
    fill: "#b08fe0f0"

    Repeater {
        model: Math.max(0, root.phases - 1)

        Rectangle {
            required property int index

            x: root.width * (index + 1) / Math.max(1, root.phases) - width / 2
            width: 3 * Theme.dp
            height: root.height
            color: Theme.ink
        }
    }
}
