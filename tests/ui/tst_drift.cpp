#include "games/drift/driftgame.h"
#include "support/testapp.h"

class TestDriftView : public QObject
{
    Q_OBJECT

private slots:
    void theStickPointsAndThrustsWhileTheButtonFires()
    {
        TestApp app("drift", {640, 360});
        const drift::State &state = app.game<DriftGame>()->state();
        QVERIFY(app.tap("Play"));
        app.press(0, {120, 200});
        app.press(1, {560, 300});
        app.move(0, {120, 214});
        QTRY_COMPARE(qRound(degrees(state.heading)), 90);
        QVERIFY(!state.thrusting && app.soundsPlayed().contains("drift/fire"));
        app.move(0, {120, 280});
        QTRY_VERIFY(state.thrusting);
        app.release(0);
        app.release(1);
        QVERIFY(app.tap("Hyperspace"));
        QTRY_VERIFY(app.soundsPlayed().contains("drift/jump"));
    }

    void keysKeepTheirMeaningWhenTheFieldIsTurned()
    {
        TestApp app("drift");
        const drift::State &state = app.game<DriftGame>()->state();
        app.key(Qt::Key_Return);
        QTest::keyPress(app.window(), Qt::Key_Up);
        QTest::keyPress(app.window(), Qt::Key_Right);
        QTRY_VERIFY(state.heading > 0);
        QTest::keyRelease(app.window(), Qt::Key_Right);
        QTest::qWait(50);
        QVERIFY(state.thrusting);
    }
};

QTEST_MAIN(TestDriftView)
#include "tst_drift.moc"
