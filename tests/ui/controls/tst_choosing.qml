import QtQuick
import QtTest
import Thumbcade.Controls

Column {
    width: 300
    height: 200

    Slider {
        id: slider

        width: 300
        onChosen: to => value = to
    }

    Picker {
        id: picker

        width: 300
        name: "Letter"
        labels: ["a", "b", "c"]
        picked: 0
        onChosen: index => picked = index
    }

    TestCase {
        name: "Choosing"
        when: windowShown

        function test_sliderFollowsAFingerPastItsEndAndKeys() {
            const touch = touchEvent(slider);
            touch.press(0, slider, 200).commit();
            touch.move(0, slider, 340).commit();
            touch.release(0, slider, 340).commit();
            compare(slider.value, 1);
            slider.forceActiveFocus();
            keyClick(Qt.Key_Left);
            fuzzyCompare(slider.value, 0.9, 1e-6);
        }

        function test_aFingerRestingOnASliderKeepsNoOtherOut() {
            const touch = touchEvent(slider);
            touch.press(0, slider, 290).commit();
            compare(slider.value, 1);
            touch.stationary(0).press(1, slider, 204).commit();
            touch.stationary(0).release(1, slider, 204).commit();
            touch.release(0, slider, 290).commit();
            compare(slider.value, 0.5);
        }

        function test_aSlidersLabelIsNotItsTrack() {
            slider.value = 0.5;
            mouseClick(slider, 40);
            compare(slider.value, 0.5);
        }

        function test_pickerBySegmentArrowAndKey() {
            mouseClick(picker, 250);
            compare(picker.picked, 2);
            picker.labels = ["a", "b", "c", "d", "e"];
            mouseClick(picker, 280);
            mouseClick(picker, 280);
            compare(picker.picked, 4);
            picker.forceActiveFocus();
            keyClick(Qt.Key_Right);
            compare(picker.picked, 0);
        }
    }
}
