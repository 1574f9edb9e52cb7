#include "app/catalogue.h"
#include "games/blaster/blastergame.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/testround.h"

#include <QLoggingCategory>

using namespace std::chrono_literals;

class TestJourney : public QObject
{
    Q_OBJECT

    struct Blaster : TestRound
    {
        explicit Blaster(const QString &savePath = {}, int stage = 0)
            : TestRound("blaster", std::make_unique<BlasterGame>(), savePath, false, stage)
        { }

        /// Ends the stage that is in play with no enemy left.
        void finish(int lives, int score)
        {
            const blaster::State state{.level = map->stage(), .lives = lives, .score = score};
            QVERIFY(!round.game()->restore(fields::write(state)));
            run(5s);
            QCOMPARE(round.state(), Round::Over);
            QTRY_VERIFY(!round.locked());
        }

        JourneyMap *map = round.journey();
    };

    /// Of a journey of one stage, in which `before` is replaced.
    static QString mistakeWith(const QByteArray &before, const QByteArray &after)
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("spells");
        QByteArray index =
            R"({"worlds": [{"name": "A", "art": "spells/scene-1", "stages": 1}], "ending": "B"})";
        QByteArray stage = R"({"name": "C", "idea": "D", "goal": "E", "chapter": 2,
            "paceMs": 900, "waves": [{"wisp": [2]}],
            "stars": [{"stat": "combo", "atLeast": 3}, {"stat": "score", "atMost": 9}]})";
        writeFile(folder.filePath("spells/journey.json"), index.replace(before, after));
        writeFile(folder.filePath("spells/01.json"), stage.replace(before, after));
        qputenv("THUMBCADE_STAGES", QFile::encodeName(folder.path()));
        QString mistake = mistakeInOwnStages();
        qunsetenv("THUMBCADE_STAGES");
        return mistake.remove(folder.path() + "/spells/");
    }

private slots:
    void ourOwnStagesAreSoundAndAllInUse()
    {
        for (const CatalogueEntry &entry : catalogue()) {
            const Journey journey = entry.create()->readJourney();
            QCOMPARE(journey.mistake, "");
            QCOMPARE(QDir(":/stages/" + entry.id).entryList({"??.json"}).size(),
                     std::ssize(journey.stages));
        }
    }

    void aMistakeNamesTheFileAndField_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("mistake");
        const auto row = [](const char *before, const char *after, const char *mistake) {
            QTest::newRow(after) << QByteArray(before) << QByteArray(after) << mistake;
        };
        row("combo", " ＣOMBO ", "");
        row(R"({"name": "C")", "\xEF\xBB\xBF\r\n{\"name\": \"C\"", "");
        row("combo", "combos",
            "01.json: stars[0].stat must be one of: score, wave, banished, combo, misses, wounds, "
            "most, close, seconds");
        row("atLeast", "atleast", "01.json: stars[0] must have either atLeast or atMost");
        row(": 9", ": 9.5", "01.json: stars[1].atMost must be a whole number");
        row(R"(, {"stat": "score", "atMost": 9})", " ", "01.json: stars must be a list of 2");
        row(": 2,", ": 6,", "01.json: chapter must be a number from 1 to 5");
        row(": 2,", R"(: 2, "boss": 1,)", "01.json: boss is not a known field");
        row("wisp", "wasp", "01.json: waves[0] must have a ghost, a lesson or the boss");
        row(R"("wisp": [2])", R"("duet": [3])", "01.json: waves[0].duet[0] must be even");
        row(R"("D")", "7", "01.json: idea must be some text");
        row(": 9}", ": 9", "01.json: unterminated object in line 3");
        row("scene-1", "scene-9",
            "journey.json: worlds[0].art must name one of our pictures, such as spells/scene-1");
        row(R"("stages": 1)", R"("stages": 2)", "02.json: No such file or directory");
    }

    void aMistakeNamesTheFileAndField()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        QTEST(mistakeWith(before, after), "mistake");
    }

    void aStarOnceWonIsKept()
    {
        const QTemporaryDir saves;
        {
            Blaster test(saves.path());
            for (const auto &[lives, score, stars, kept] : {std::tuple{0, 999'999, 0, 0},
                                                            {2, 10, 1, 1},
                                                            {3, 10, 2, 2},
                                                            {2, 999'999, 2, 3},
                                                            {3, 999'999, 3, 3},
                                                            {1, 10, 1, 3}}) {
                test.round.play();
                QLoggingCategory::setFilterRules("thumbcade.round.debug=true");
                QTest::ignoreMessage(
                    QtDebugMsg,
                    QRegularExpression(
                        QString("^blaster over score=%1 stars=%2$").arg(score).arg(stars)));
                test.finish(lives, score);
                QLoggingCategory::setFilterRules({});
                QCOMPARE(test.map->stage(), 1);
                QCOMPARE(test.map->stageStars(), kept);
                QCOMPARE(test.round.hasNext(), stars > 0);
            }
        }
        const Blaster later(saves.path());
        QCOMPARE(later.map->stars(), 3);
        QCOMPARE(later.map->stage(), 2);
    }

    void whatWasClearedBeforeThereWereStarsHasOneEach()
    {
        const QTemporaryDir saves;
        writeFile(saves.filePath("profile.json"),
                  R"({"version": 2, "progress": {"blaster": {"cleared": 6}},
            "scores": {"blaster/levels/7": [{"points": 77}]}})");
        Blaster test(saves.path());
        QCOMPARE(test.map->stars(), 6);
        QCOMPARE(test.map->stage(), 7);
        QCOMPARE(test.map->world(), 2);
        QCOMPARE(test.round.scores()->best(), 77);
    }

    void aLockedStageIsPracticeAndLeavesAllAsItWas()
    {
        const QTemporaryDir saves;
        {
            Blaster test(saves.path());
            test.round.play();
            test.playUntil(10);
        }
        {
            Blaster test(saves.path(), 10);
            QCOMPARE(test.round.state(), Round::Begin);
            QVERIFY(!test.round.menu()->recordsScores());
            test.round.play();
            test.finish(3, 99'999);
            QVERIFY(test.round.won() && !test.round.hasNext() && !test.round.endsJourney());
            QVERIFY(test.profile.data().progress.empty() && test.profile.data().scores.empty());
        }
        const Blaster later(saves.path());
        QCOMPARE(later.round.state(), Round::Paused);
        QCOMPARE(later.map->stage(), 1);
        QVERIFY(later.round.score() >= 10);
    }

    void aRoundThatWaitsBehindPracticeIsStillPaid()
    {
        const QTemporaryDir saves;
        {
            Blaster test(saves.path());
            test.round.play();
            test.playUntil(10);
        }
        Blaster test(saves.path(), 10);
        test.round.menu()->pickStage(1);
        test.round.play();
        QVERIFY(test.profile.best("blaster/levels/1") >= 10);
    }

    void eachWinLeadsOnUntilTheEnding()
    {
        Blaster test;
        test.round.play();
        for (int stage = 1; stage <= 30; ++stage) {
            QCOMPARE(test.map->stage(), stage);
            test.finish(1, 10);
            QCOMPARE(test.round.endsJourney(), stage == 30);
            test.round.playNext();
        }
        QCOMPARE(test.round.state(), Round::Over);
        QCOMPARE(test.round.game()->progress()->cleared(), 30);
    }

    void theBestsAreOneForEachModeAndStagePlayed()
    {
        const QTemporaryDir saves;
        writeFile(saves.filePath("profile.json"), R"({"version": 2, "scores": {
            "blaster/levels/1": [{"points": 5}], "blaster/endless": [{"points": 6}],
            "blaster/endless/auto": [{"points": 7}],
            "blaster/daily/2027-01-02": [{"points": 3}], "blaster/dailyx": [{"points": 9}]}})");
        const Blaster test(saves.path());
        QCOMPARE(test.round.bests(),
                 (QVariantList{QVariantMap{{"title", "Endless · Auto-aim"}, {"points", 7}},
                               QVariantMap{{"title", "Daily · 2027-01-02"}, {"points", 3}},
                               QVariantMap{{"title", "Journey · First light"}, {"points", 5}}}));
    }
};

QTEST_GUILESS_MAIN(TestJourney)
#include "round/tst_journey.moc"
