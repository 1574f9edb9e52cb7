import QtQuick
import Thumbcade

// A bare digit, so that it hides little of the field.
Label {
    property int count

    visible: count > 0
    text: count
    font.pixelSize: 1.2 * Theme.hugeText
    style: Text.Outline
    styleColor: Theme.ink

    onCountChanged: {
        if (count === 0)
            return;
        Sound.play("shell/count", count === 1 ? 5 : 0);
        if (!Theme.calm)
            beat.restart();
    }

    NumberAnimation on scale {
        id: beat

        running: false
        from: 1.25
        to: 1
        duration: 200
        easing.type: Easing.OutCubic
    }
}
