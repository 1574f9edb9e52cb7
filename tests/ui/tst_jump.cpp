#include "games/jump/jumpgame.h"
#include "games/jump/rules/players.h"
#include "support/suite.h"
#include "support/testapp.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace std::chrono_literals;

class TestJumpView : public QObject
{
    Q_OBJECT

private slots:
    void holdReleaseAndScore()
    {
        TestApp app("jump");
        JumpGame *game = app.game<JumpGame>();
        const QAbstractItemModelTester tester(game->blocks());
        const QSignalSpy stopped(app.sound(), &Sound::stopped);
        QVERIFY(app.tap("Play"));

        app.press(0, {180, 500});
        QCOMPARE(app.soundsPlayed().last(), "jump/press");
        QTest::qWait(int(jump::perfectHold(game->state()) / 1ms) - 60);
        app.press(1, {80, 400});
        app.release(1);
        QVERIFY(game->squash() < 0.9);
        QVERIFY(!app.find("marker"));
        app.release(0);

        QTRY_VERIFY(app.round()->score() > 0);
        QCOMPARE(stopped.count(), 1);
        QCOMPARE(app.soundsPlayed().count("jump/jump"), 1);
    }

    void aCancelOrAPauseDropsTheCharge()
    {
        TestApp app("jump");
        JumpGame *game = app.game<JumpGame>();
        QVERIFY(app.tap("Practice"));
        QVERIFY(app.tap("Play"));

        app.press(0, {180, 500});
        QTRY_VERIFY(app.find("marker"));
        app.cancelTouches();
        QTRY_COMPARE(game->charge(), 0);

        app.press(0, {180, 500});
        QTRY_VERIFY(game->charge() > 0);
        app.key(Qt::Key_P);
        app.key(Qt::Key_Return);
        app.release(0);
        QTRY_COMPARE(game->charge(), 0);

        QTest::keyPress(app.window(), Qt::Key_Space);
        QTRY_VERIFY(game->charge() > 0);
        app.blur();
        app.focus();
        QVERIFY(app.tap("Resume"));
        QTRY_COMPARE(game->charge(), 0);
        QVERIFY(!app.soundsPlayed().contains("jump/jump"));
    }

    void aFallLeadsToTheOverPanel()
    {
        TestApp app("jump");
        QVERIFY(app.tap("Play"));
        QTest::keyPress(app.window(), Qt::Key_Space);
        QTRY_VERIFY(app.game<JumpGame>()->charge() > 0.5);
        QTest::keyRelease(app.window(), Qt::Key_Space);
        QTRY_VERIFY(app.find("Play again"));
        QVERIFY(app.soundsPlayed().contains("jump/fall"));
    }
};

WINDOW_SUITE(TestJumpView)
#include "ui/tst_jump.moc"
