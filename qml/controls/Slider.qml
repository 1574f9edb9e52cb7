import QtQuick
import QtQuick.Templates as T
import Thumbcade

// A labelled slider. It shows `value` and leaves changing it to `chosen`.
T.Slider {
    id: root

    property string text
    // If set, it is shown with the text above the track, which makes a narrow slider possible.
    property string valueText
    readonly property bool stacked: valueText !== ""
    readonly property real labelWidth: stacked ? 0 : 0.36 * width
    // Qt 6.4 tells screen readers the range by these names.
    readonly property real minimumValue: from
    readonly property real maximumValue: to

    signal chosen(real value)

    function moveTo(share: real): void {
        const next = valueAt(Math.max(0, Math.min(1, share)));
        if (!enabled || Math.abs(next - value) < stepSize / 2)
            return;
        root.chosen(next);
        Sound.play("shell/click", 12 * position - 6);
    }

    function step(by: int): void {
        moveTo(position + by * stepSize / (to - from));
    }

    implicitHeight: Theme.target
    stepSize: 0.1
    focusPolicy: Qt.TabFocus

    Accessible.role: Accessible.Slider
    Accessible.name: text
    Accessible.description: valueText
    Accessible.onIncreaseAction: step(1)
    Accessible.onDecreaseAction: step(-1)

    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)

    Label {
        x: Theme.gap
        width: (root.stacked ? root.width : root.labelWidth) - Theme.gap
        height: root.stacked ? 18 * Theme.dp : root.height
        text: root.stacked ? `${root.text}  ${root.valueText}` : root.text
        font.pixelSize: root.stacked ? Theme.smallText : Theme.bodyText
        Accessible.ignored: true
    }

    Rectangle {
        id: track

        anchors.centerIn: parent
        anchors.horizontalCenterOffset: root.labelWidth / 2
        anchors.verticalCenterOffset: root.stacked ? 9 * Theme.dp : 0
        width: root.width - root.labelWidth - knob.width - 2 * Theme.gap
        height: 10 * Theme.dp
        radius: height / 2
        color: Theme.well

        Rectangle {
            width: track.width * root.position
            height: track.height
            radius: track.radius
            color: Theme.accent
        }

        Rectangle {
            id: knob

            x: track.width * root.position - width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: 26 * Theme.dp
            height: width
            radius: width / 2
            scale: area.held ? 1.2 : 1
            color: Theme.text
        }
    }

    // Follows whichever finger lands or moves. The template would keep all but the first out.
    MultiPointTouchArea {
        id: area

        property bool held: false

        function follow(finger: TouchPoint): void {
            if (finger.startX >= root.labelWidth)
                root.moveTo((finger.x - track.x) / track.width);
        }

        anchors.fill: parent

        onPressed: points => follow(points[0])
        onUpdated: points => points.filter(point => point.x !== point.previousX).forEach(point => follow(point))
        onTouchUpdated: points => held = points.some(point => point.startX >= root.labelWidth)
        onCanceled: held = false
        // A drag that sets off along the track is never taken for scrolling.
        onGestureStarted: gesture => {
            const finger = gesture.touchPoints[0] as TouchPoint;
            if (held && Math.abs(finger.x - finger.startX) > Math.abs(finger.y - finger.startY))
                gesture.grab();
        }
    }

    FocusRing {}
}
