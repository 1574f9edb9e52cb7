import QtQuick
import QtTest
import Thumbcade.Controls

Item {
    Burst {
        id: burst

        duration: 50
    }

    TestCase {
        name: "Burst"
        when: windowShown

        function test_showsOnlyWhileItRuns() {
            verify(!burst.visible);
            burst.start();
            verify(burst.visible);
            tryCompare(burst, "visible", false);
            compare(burst.time, 1);
        }
    }
}
