import QtQuick
import Thumbcade

// A labelled slider. It shows `value` and leaves changing it to `moved`.
Item {
    id: root

    property string text
    property real value
    property real from: 0
    property real to: 1
    property real stepSize: 0.1
    // If set, it is shown with the text above the track, which makes a narrow slider possible.
    property string valueText
    readonly property bool stacked: valueText !== ""

    signal moved(real value)

    function moveTo(wanted: real): void {
        const next = Math.max(from, Math.min(to, from + Math.round((wanted - from) / stepSize) * stepSize));
        if (Math.abs(next - value) < stepSize / 2)
            return;
        root.moved(next);
        Sound.play("shell/click", 12 * (next - from) / (to - from) - 6);
    }

    implicitHeight: Theme.target
    activeFocusOnTab: true

    Accessible.role: Accessible.Slider
    Accessible.name: text
    Accessible.onIncreaseAction: moveTo(value + stepSize)
    Accessible.onDecreaseAction: moveTo(value - stepSize)

    Keys.onLeftPressed: moveTo(value - stepSize)
    Keys.onRightPressed: moveTo(value + stepSize)

    Label {
        x: Theme.gap
        width: (root.stacked ? parent.width : area.x) - Theme.gap
        height: root.stacked ? 18 * Theme.dp : parent.height
        text: root.stacked ? `${root.text}  ${root.valueText}` : root.text
        font.pixelSize: root.stacked ? Theme.smallText : Theme.bodyText
        Accessible.ignored: true
    }

    MultiPointTouchArea {
        id: area

        property bool held: false

        function follow(finger: TouchPoint): void {
            root.moveTo(root.from + (root.to - root.from) * (finger.x - track.x) / track.width);
        }

        x: root.stacked ? 0 : 0.36 * parent.width
        width: parent.width - x
        height: parent.height

        // Whichever finger lands or moves, so one that rests here keeps no other out.
        onPressed: points => follow(points[0])
        onUpdated: points => points.filter(point => point.x !== point.previousX).forEach(point => follow(point))
        onTouchUpdated: points => held = points.length > 0
        onCanceled: held = false
        onGestureStarted: gesture => gesture.grab()

        Rectangle {
            id: track

            anchors.centerIn: parent
            anchors.verticalCenterOffset: root.stacked ? 9 * Theme.dp : 0
            width: parent.width - knob.width - 2 * Theme.gap
            height: 10 * Theme.dp
            radius: height / 2
            color: Theme.well

            Rectangle {
                id: filled

                width: track.width * (root.value - root.from) / (root.to - root.from)
                height: track.height
                radius: track.radius
                color: Theme.accent
            }

            Rectangle {
                id: knob

                x: filled.width - width / 2
                anchors.verticalCenter: parent.verticalCenter
                width: 26 * Theme.dp
                height: width
                radius: width / 2
                scale: area.held ? 1.2 : 1
                color: Theme.text
            }
        }
    }

    FocusRing {}
}
