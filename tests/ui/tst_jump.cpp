#include "games/jump/coursefile.h"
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
    void aFingerChargesUntilItLiftsWhateverASecondDoes()
    {
        TestApp app(Options{.game = "jump", .mode = "classic"});
        JumpGame *game = app.game<JumpGame>();
        const QAbstractItemModelTester tester(game->blocks());
        const QSignalSpy stopped(app.sound(), &Sound::stopped);
        QVERIFY(app.tap("Play"));

        app.press(0, {180, 300});
        QCOMPARE(app.soundsPlayed().last(), "jump/press");
        app.press(1, {80, 400});
        app.release(1);
        QTRY_VERIFY(game->squash() < 0.9);
        QVERIFY(!app.find("marker"));
        app.release(0);

        QTRY_COMPARE(app.soundsPlayed().count("jump/jump"), 1);
        QCOMPARE(stopped.count(), 1);
    }

    void theHoldIsTimedByItsEventsAndScores()
    {
        TestApp app(Options{.game = "jump", .mode = "classic"});
        QVERIFY(app.tap("Play"));
        const auto hold = jump::perfectHold(app.game<JumpGame>()->state()) / 1ms;
        app.sendKey(QEvent::KeyPress, Qt::Key_Space, 1000);
        app.sendKey(QEvent::KeyRelease, Qt::Key_Space, 1000 + hold);
        QTRY_COMPARE(app.round()->score(), 2);
        QTRY_VERIFY(app.find("points"));
        QCOMPARE(app.find("points")->property("text"), "Perfect! +2");
        QTRY_VERIFY(app.soundsPlayed().contains("jump/centre"));
    }

    void aCancelOrAPauseDropsTheCharge()
    {
        TestApp app(Options{.game = "jump", .mode = "practice"});
        JumpGame *game = app.game<JumpGame>();
        QVERIFY(app.tap("Play"));

        app.press(0, {180, 300});
        QTRY_VERIFY(app.find("marker"));
        app.cancelTouches();
        QTRY_COMPARE(game->charge(), 0);

        app.press(0, {180, 300});
        QTRY_VERIFY(game->charge() > 0);
        app.key(Qt::Key_P);
        app.key(Qt::Key_Return);
        app.release(0);
        QTRY_COMPARE(app.round()->countdown(), 0);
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
        TestApp app(Options{.game = "jump", .mode = "classic"});
        QVERIFY(app.tap("Play"));
        app.sendKey(QEvent::KeyPress, Qt::Key_Space, 1000);
        app.sendKey(QEvent::KeyRelease, Qt::Key_Space, 3000);
        QTRY_VERIFY(app.find("Play again"));
        QVERIFY(app.soundsPlayed().contains("jump/fall"));
        const QString remedy = app.game<JumpGame>()->remedy();
        QVERIFY(remedy.endsWith("s less"));
        QCOMPARE(app.round()->game()->causeOfLoss(), "Too far. " + remedy);
        QVERIFY(!app.find("Too far"));
    }

    void practiceNamesTheMissAndPutsTheFigureBack()
    {
        TestApp app(Options{.game = "jump", .mode = "practice"});
        QVERIFY(app.tap("Play"));
        app.sendKey(QEvent::KeyPress, Qt::Key_Space, 1000);
        app.sendKey(QEvent::KeyRelease, Qt::Key_Space, 3000);
        QTRY_VERIFY(app.find("Too far"));
        QVERIFY(app.find("miss"));
        QVERIFY(app.game<JumpGame>()->remedy().endsWith("s less"));
        QTRY_VERIFY(app.game<JumpGame>()->grounded());
        QCOMPARE(app.round()->state(), Round::Playing);
    }

    void aNetIsSeenUntilItHasCaughtAFall()
    {
        TestApp app(Options{.game = "jump", .stage = 1});
        QVERIFY(app.tap("Play"));
        QVERIFY(app.find("net"));
        app.sendKey(QEvent::KeyPress, Qt::Key_Space, 1000);
        app.sendKey(QEvent::KeyRelease, Qt::Key_Space, 3000);
        QTRY_VERIFY(app.find("The net tore. The next fall counts"));
        QVERIFY(!app.find("net"));
    }

    void aRestoredRoundKeepsTheRecordOfItsOwnMode()
    {
        const QStringList modes{"classic", "sprint", "daily", "practice", "journey"};
        for (const QString &mode : modes) {
            JumpGame played;
            played.start({.mode = mode});
            while (played.arrivals() < 2)
                played.step(played.botInput(0));
            const bool keepsOne = modes.indexOf(mode) < 3;
            for (const QString &shown : modes) {
                JumpGame game;
                game.start({.mode = shown});
                QVERIFY(!game.restore(played.save()));
                QCOMPARE(game.reward().bests,
                         keepsOne ? (Counters{{"furthest-" + mode, 2}}) : Counters());
            }
        }
    }

    void theFlagStillStandsInARoundResumedAfterARestart()
    {
        const QTemporaryDir dir;
        {
            TestApp app(Options{.game = "jump", .mode = "classic"}, {360, 640}, dir.path());
            QVERIFY(app.tap("Play"));
            app.scoreByBot(2);
            app.round()->pause();
            app.round()->end();
            app.round()->play();
            app.round()->pause();
        }
        const TestApp app(Options{.game = "jump"}, {360, 640}, dir.path());
        QCOMPARE(app.round()->state(), Round::Paused);
        QCOMPARE(app.game<JumpGame>()->furthest(), 1);
    }

    void everyModeCountsDownOnResuming()
    {
        QVERIFY(std::ranges::all_of(JumpGame().modes(), &Mode::countsDown));
    }

    void everyStarIsASentenceAndEveryStageHasAPicture()
    {
        const JumpGame game;
        QCOMPARE(game.taskOf({"gems", 1}), "Collect a gem");
        QCOMPARE(game.taskOf({"centres", 3}), "Land 3 perfects");
        QCOMPARE(game.taskOf({"falls", 0, true}), "Never fall into a net");
        for (const Stage &stage : game.journey().stages) {
            QVERIFY2(QFile::exists(":/art/" + stage.art + ".svg"), qPrintable(stage.name));
            QVERIFY2(stage.rules[0].stat != stage.rules[1].stat, qPrintable(stage.name));
            for (const StarRule &rule : stage.rules)
                QVERIFY2(!game.taskOf(rule).contains(": "), qPrintable(stage.name));
        }
    }

    void noStarComesWithTheOther()
    {
        const JumpGame game;
        for (const Stage &stage : game.journey().stages) {
            QHash<QString, int> asked;
            for (const StarRule &rule : stage.rules)
                asked[rule.stat] = rule.limit;
            if (!asked.contains("centres") || !asked.contains("streak"))
                continue;
            const int blocks = int(jump::readCourse(stage.file).blocks.size());
            const int mostRuns = blocks - asked["centres"] + 1;
            QVERIFY2(asked["streak"] < asked["centres"], qPrintable(stage.name));
            QVERIFY2(mostRuns * (asked["streak"] - 1) >= asked["centres"], qPrintable(stage.name));
        }
    }

    void theScaleHoldsThroughACourseButForSprings()
    {
        for (int stage = 0; stage <= 30; ++stage) {
            std::optional<QPointF> usual;
            for (std::uint32_t seed = 1; seed <= (stage > 0 ? 2U : 4U); ++seed) {
                JumpGame game;
                Setup setup{.mode = stage > 0 ? "journey" : "classic", .seed = seed};
                if (stage > 0)
                    setup.setStage(stage);
                game.start(setup);
                usual = usual.value_or(game.span());
                const jump::State &state = game.state();
                while (!game.won() && !game.fallen() && game.arrivals() < 100) {
                    game.step(game.botInput(0));
                    const bool sprung = std::ranges::any_of(
                        std::span(state.blocks).last(std::min<size_t>(3, state.blocks.size())),
                        [](const jump::Block &block) { return block.plan.spring; });
                    if (!sprung && state.grounded() && (game.span() - *usual).manhattanLength() > 2)
                        QFAIL(qPrintable(QString("Stage %1, block %2: %3 by %4")
                                             .arg(stage)
                                             .arg(game.arrivals())
                                             .arg(game.span().x())
                                             .arg(game.span().y())));
                }
                JumpGame resumed;
                QVERIFY(!resumed.restore(game.save()));
                QVERIFY(game.fallen() || stage == 0 || resumed.span() == *usual);
            }
        }
    }

    void aTapTurnsAtAForkAndTheGoalWinsTheStage()
    {
        TestApp app(Options{.game = "jump", .stage = 9});
        JumpGame *game = app.game<JumpGame>();
        QVERIFY(app.tap("Play"));
        while (!game->atFork())
            game->step(game->botInput(0));
        QTRY_VERIFY(app.find("Tap to face the other way"));
        app.press(0, {180, 300});
        app.release(0);
        QTRY_VERIFY(game->state().target().plan.rich);
        while (!game->won() && !game->fallen())
            game->step(game->botInput(0));
        QTRY_VERIFY(app.find("confetti"));
        QTRY_COMPARE(app.round()->state(), Round::Over);
        QVERIFY(game->won() && game->gems() >= 2);
    }

    void aFlagStandsWhereTheFurthestRunEnded()
    {
        TestApp app(Options{.game = "jump", .mode = "classic"});
        JumpGame *game = app.game<JumpGame>();
        QVERIFY(app.tap("Play"));
        QVERIFY(!app.find("flag"));
        app.sendKey(QEvent::KeyPress, Qt::Key_Space, 1000);
        app.sendKey(QEvent::KeyRelease, Qt::Key_Space,
                    1000 + jump::perfectHold(game->state()) / 1ms);
        QTRY_COMPARE(game->arrivals(), 1);
        app.round()->end();
        app.round()->play();
        QCOMPARE(game->furthest(), 1);
        QTRY_VERIFY(app.find("flag"));
    }
};

QTEST_MAIN(TestJumpView)
#include "ui/tst_jump.moc"
