#include "games/snake/snakegame.h"
#include "support/files.h"
#include "support/modes.h"
#include "support/scores.h"
#include "support/suite.h"
#include "support/testround.h"

#include <QAbstractItemModelTester>
#include <QLoggingCategory>

using namespace std::chrono_literals;

namespace {

struct SnakeRound : TestRound
{
    explicit SnakeRound(const QString &savePath = {}, bool autoplay = false)
        : TestRound("snake", std::make_unique<SnakeGame>(), savePath, autoplay)
    {
        if (savePath.isEmpty() && !autoplay) {
            pickMode(*round.menu(), "walls");
            round.menu()->pick(2, 2); // The Classic board.
        }
    }

    int head() const { return qobject_cast<SnakeGame *>(round.game())->head(); }

    /// Lets the bot's choices in as a player's until it has scored, then runs into a wall.
    void scoreAndDie(int points)
    {
        round.play();
        while (round.score() < points) {
            for (const Edge &edge : round.game()->botInput(0).edges)
                round.controls()->add(edge.action, edge.kind, now);
            frame(5ms);
        }
        while (round.state() == Round::Playing)
            frame(5ms);
    }
};

} // namespace

class TestRoundLife : public QObject
{
    Q_OBJECT

private slots:
    void passingTheBestIsNotedOnceAndOnlyIfThereWasOne()
    {
        SnakeRound test;
        QList<int> passedAt;
        connect(&test.round, &Round::aheadChanged, this, [&] {
            if (test.round.ahead())
                passedAt.append(test.round.score());
        });
        test.scoreAndDie(2);
        const int best = test.round.score();
        QTRY_VERIFY(!test.round.locked());
        test.scoreAndDie(best + 2);
        QCOMPARE(passedAt, {best + 1});
    }

    void aStallDoesNotKill()
    {
        SnakeRound test;
        test.round.play();
        test.tap(Action::Up);
        test.frame(60s);
        QCOMPARE(test.round.state(), Round::Playing);
        QCOMPARE(test.head(), snake::cellAt(10, 13));
    }

    void resumingCountsDownWhileTheGameStandsStill()
    {
        SnakeRound test;
        test.round.play();
        test.tap(Action::Up);
        test.run(200ms);
        test.round.pause();
        test.run(10s);
        test.round.resume();
        for (const int count : {3, 2, 1}) {
            QCOMPARE(test.round.countdown(), count);
            test.run(Round::CountdownBeat);
            QCOMPARE(test.head(), snake::cellAt(10, 13));
        }
        QCOMPARE(test.round.countdown(), 0);
        test.run(10ms);
        QCOMPARE(test.head(), snake::cellAt(10, 12));
    }

    void theEndSavesTheScoreAndLocksInput()
    {
        SnakeRound test;
        test.scoreAndDie(2);
        QCOMPARE(test.round.rank(), 1);
        test.folder.flush();
        QCOMPARE(SnakeRound(test.ownFolder.path()).round.scores()->best(), test.round.score());

        test.round.play();
        QCOMPARE(test.round.state(), Round::Over);
        QTRY_VERIFY(!test.round.locked());
        test.round.play();
        QCOMPARE(test.round.state(), Round::Playing);
        QCOMPARE(test.round.score(), 0);
    }

    void eachSetupHasItsOwnTopTen()
    {
        SnakeRound test;
        ModeMenu &menu = *test.round.menu();
        const QAbstractItemModelTester menuTester(&menu);
        const QAbstractItemModelTester scoresTester(test.round.scores());
        addScore(test.profile, "snake/walls/normal", {7});
        QCOMPARE(test.round.scores()->best(), 7);
        pickMode(menu, "maze");
        menu.pick(2, 5);
        QCOMPARE(test.round.scores()->key(), "snake/maze/normal/vault");
        QCOMPARE(test.round.scores()->best(), 0);
        test.folder.flush();
        QCOMPARE(SnakeRound(test.ownFolder.path()).round.title(), "Maze · Normal · Vault");
        pickMode(menu, "daily");
        QCOMPARE(menu.rowCount(), 1);
    }

    void whatIsOfferedFirstChangesNoOldRoundOrPick()
    {
        const QTemporaryDir dir;
        SnakeRound fresh(dir.path());
        pickMode(*fresh.round.menu(), "walls");
        QCOMPARE(fresh.round.scores()->key(), "snake/walls/normal/medium");
        fresh.round.menu()->show({.mode = "walls", .options = {{"speed", "normal"}}});
        QCOMPARE(fresh.round.menu()->setup().options.at("size"), "classic");

        SnakeRound picked;
        picked.folder.flush();
        QCOMPARE(SnakeRound(picked.ownFolder.path()).round.scores()->key(), "snake/walls/normal");
    }

    void theDailyRoundIsSeededByTheDate()
    {
        SnakeRound test;
        pickMode(*test.round.menu(), "daily");
        test.round.play();
        QCOMPARE(test.round.game()->save()["random"]["seed"].toInteger(), test.today.toJulianDay());
    }

    void aPausedRoundIsOnDiskUntilItEnds()
    {
        SnakeRound first;
        first.round.menu()->pick(1, 2);
        first.round.play();
        first.tap(Action::Up);
        first.run(1s);
        first.round.interrupt();

        SnakeRound second(first.ownFolder.path());
        QCOMPARE(second.round.state(), Round::Paused);
        QCOMPARE(second.round.game()->save(), first.round.game()->save());
        QCOMPARE(second.round.scores()->key(), "snake/walls/fast");
        second.round.resume();
        second.run(10s);
        QCOMPARE(second.round.state(), Round::Over);
        second.folder.flush();
        QCOMPARE(SnakeRound(first.ownFolder.path()).round.state(), Round::Begin);
    }

    void aDailyBelongsToTheDayOfItsSeed()
    {
        SnakeRound test;
        pickMode(*test.round.menu(), "daily");
        test.round.play();
        test.playUntil(2);
        test.round.pause();
        test.today = test.today.addDays(1);
        test.round.end();
        QCOMPARE(test.round.title(), "Daily · 2027-03-14");
        QCOMPARE(test.profile.table("snake/daily/2027-03-14").at(0).date, "2027-03-14");

        test.round.play();
        QCOMPARE(test.round.title(), "Daily · 2027-03-15");
        QCOMPARE(test.round.scores()->best(), 0);
    }

    void aRoundWaitsBehindTheBeginPanelWhateverIsPicked()
    {
        SnakeRound test;
        test.round.play();
        test.playUntil(2);
        test.round.pause();
        const QJsonValue paused = test.round.game()->save();
        test.round.chooseMode();
        pickMode(*test.round.menu(), "maze");
        QCOMPARE(test.round.waitingTitle(), "Walls · Normal");
        QCOMPARE(test.round.waitingScore(), 2);
        QVERIFY(test.suspensions.has("snake") && test.profile.data().scores.empty());

        test.round.resume();
        QCOMPARE(test.round.state(), Round::Playing);
        QCOMPARE(test.round.game()->save(), paused);
        QCOMPARE(test.round.scores()->key(), "snake/walls/normal");
        QCOMPARE(test.round.waitingTitle(), "");
    }

    void aModeAskedForOpensItsBeginPanelAndASuspendedRoundWaits()
    {
        SnakeRound test;
        test.round.play();
        test.round.pause();
        RoundContext context = test.context();
        context.mode = "wrap";
        const Round asked("snake", std::make_unique<SnakeGame>(), context);
        QCOMPARE(asked.state(), Round::Begin);
        QCOMPARE(asked.title(), "Wrap · Normal");
        QCOMPARE(asked.waitingTitle(), "Walls · Normal");
    }

    void playIsSavedEveryTenSeconds()
    {
        SnakeRound test;
        pickMode(*test.round.menu(), "wrap");
        test.round.play();
        test.tap(Action::Up);
        test.run(9990ms);
        QVERIFY(!test.suspensions.has("snake"));
        for (const Duration time : {Duration(10ms), Duration(10s)}) {
            test.run(time);
            test.folder.flush();
            QCOMPARE(test.round.state(), Round::Playing);
            QCOMPARE(SnakeRound(test.ownFolder.path()).round.game()->save(),
                     test.round.game()->save());
        }
    }

    void aRoundThatCannotBeWrittenStaysInMemoryUntilItCan()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("in-the-way"), "");
        const QString path = dir.filePath("in-the-way/saves");
        QJsonValue paused;
        {
            SnakeRound test(path);
            test.round.play();
            test.playUntil(2);
            test.round.interrupt();
            test.folder.flush();
            paused = test.round.game()->save();
            const Round reopened("snake", std::make_unique<SnakeGame>(), test.context());
            QCOMPARE(reopened.game()->save(), paused);
            QVERIFY(QFile::remove(dir.filePath("in-the-way")));
        }
        QCOMPARE(SnakeRound(path).round.game()->save(), paused);
    }

    void twoCopiesKeepARoundEach()
    {
        SnakeRound first;
        first.folder.flush();
        SnakeRound second(first.ownFolder.path());
        for (const auto &[copy, points] : {std::pair{&first, 2}, {&second, 3}}) {
            copy->round.play();
            copy->playUntil(points);
            copy->round.pause();
            copy->folder.flush();
        }
        for (int i = 0; i < 2; ++i)
            SnakeRound(first.ownFolder.path()).round.end();
        const SnakeRound later(first.ownFolder.path());
        QCOMPARE(later.round.state(), Round::Begin);
        QCOMPARE(pointsIn(later.profile, "snake/walls/normal"), (QList{3, 2}));
    }

    void anImpossibleRoundIsSetAsideAndCostsNoScore()
    {
        SnakeRound first;
        addScore(first.profile, "snake/walls/normal", {7});
        first.round.play();
        first.round.interrupt();
        const QString path = first.ownFolder.filePath("round-snake.json");
        writeFile(path, readFile(path).replace(R"("body":[290,)", R"("body":[4000,)"));

        SnakeRound second(first.ownFolder.path());
        QCOMPARE(second.round.state(), Round::Begin);
        QCOMPARE(second.round.scores()->best(), 7);
        QCOMPARE(QDir(first.ownFolder.path()).entryList({"round-snake.json.damaged-*"}).size(), 1);
    }

    void aNewerRoundIsLeftUntouched()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("round-snake.json"), R"({"version":999})");
        SnakeRound test(dir.path());
        test.round.play();
        test.round.interrupt();
        QCOMPARE(readFile(dir.filePath("round-snake.json")), R"({"version":999})");
    }

    void autoplayScoresButRecordsNothing()
    {
        SnakeRound test({}, true);
        test.round.interrupt();
        test.run(30s);
        QVERIFY(test.round.score() > 0);
        QCOMPARE(test.round.scores()->best(), 0);
    }

    void logsStatesAndScores()
    {
        QLoggingCategory::setFilterRules("thumbcade.round.debug=true");
        for (const char *line :
             {"snake begin score=0 best=0", "snake begin score=0 best=0", "snake playing score=0",
              "snake playing score=1", "snake over score=1"})
            QTest::ignoreMessage(QtDebugMsg, line);
        SnakeRound().scoreAndDie(1);
        QLoggingCategory::setFilterRules({});
    }
};

QTEST_GUILESS_MAIN(TestRoundLife)
#include "round/tst_round.moc"
