import QtQuick
import QtTest
import Thumbcade
import Thumbcade.Controls

Item {
    width: 300
    height: 200

    Button {
        id: button

        x: 50
        y: 50
        text: "Go"
    }

    SignalSpy {
        id: clicks

        target: button
        signalName: "clicked"
    }

    SignalSpy {
        id: sounds

        target: Sound
        signalName: "played"
    }

    TestCase {
        name: "Button"
        when: windowShown

        function init() {
            wait(350);
            button.enabled = true;
            button.repeats = false;
            button.weighty = false;
            clicks.clear();
            sounds.clear();
        }

        function tap() {
            touchEvent(button).press(0, button).commit().release(0, button).commit();
        }

        function test_sinksClicksAndSounds() {
            const touch = touchEvent(button);
            touch.press(0, button).commit();
            verify(findChild(button, "face").y > 0);
            compare(clicks.count, 0);
            touch.release(0, button).commit();
            compare(findChild(button, "face").y, 0);
            compare(clicks.count, 1);
            compare(sounds.signalArguments[0][0], "shell/click");
        }

        function test_slidingOffCancels() {
            const touch = touchEvent(button);
            touch.press(0, button).commit();
            touch.move(0, button, 200, 120).commit();
            tryCompare(button, "down", false);
            touch.release(0, button, 200, 120).commit();
            compare(clicks.count, 0);
        }

        function test_aDoubleTapCountsOnce() {
            tap();
            tap();
            compare(clicks.count, 1);
        }

        function test_repeatsCountsEveryTap() {
            button.repeats = true;
            tap();
            tap();
            compare(clicks.count, 2);
        }

        function test_weightyRefusesASlowDoubleTap() {
            tap();
            button.weighty = true;
            wait(350);
            tap();
            compare(clicks.count, 1);
        }

        function test_keysPressOnTheWayDown() {
            button.forceActiveFocus();
            for (const key of [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter]) {
                clicks.clear();
                keyPress(key);
                compare(clicks.count, 1);
                keyRelease(key);
                compare(clicks.count, 1);
            }
        }

        function test_aRestingFingerKeepsNoOtherOut() {
            const touch = touchEvent(button);
            touch.press(0, button, 5, 5).commit();
            touch.stationary(0).press(1, button).commit();
            touch.stationary(0).release(1, button).commit();
            compare(clicks.count, 1);
            touch.release(0, button, 200, 120).commit();
        }

        function test_disabled() {
            button.enabled = false;
            tap();
            compare(clicks.count, 0);
            verify(button.opacity < 0.5);
        }

        function test_mouseAndKeys() {
            mouseClick(button);
            button.forceActiveFocus();
            keyClick(Qt.Key_Space);
            keyClick(Qt.Key_Return);
            compare(clicks.count, 3);
        }
    }
}
