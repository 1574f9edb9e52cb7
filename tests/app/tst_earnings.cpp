#include "app/catalogue.h"
#include "support/scores.h"
#include "support/suite.h"
#include "support/testround.h"

/// What a round has earned reaches the profile once, however the round is left.
class TestEarnings : public QObject
{
    Q_OBJECT

    struct BlasterRound : TestRound
    {
        explicit BlasterRound(const QString &savePath = {})
            : TestRound("blaster", findGame("blaster")->create(), savePath)
        { }

        int coinsEarned() const { return round.game()->reward().gains["coins"]; }
        int counter(const QString &name) const { return round.game()->progress()->value(name); }

        void collect(int coins)
        {
            while (coinsEarned() < coins)
                playUntil(round.score() + 1);
        }
    };

private slots:
    void everyWayOfLeavingPays_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("mode");
        QTest::addColumn<QString>("way");
        for (const CatalogueEntry &entry : catalogue()) {
            const std::vector<Mode> modes = entry.create()->modes();
            for (int i = 0; i < std::ssize(modes); ++i) {
                for (const char *way : {"end", "restart", "modes", "reopen"}) {
                    if (modes[i].recordsScores)
                        QTest::addRow("%s/%s/%s", qPrintable(entry.id), qPrintable(modes[i].id),
                                      way)
                            << entry.id << i << way;
                }
            }
        }
    }

    void everyWayOfLeavingPays()
    {
        QFETCH(const QString, id);
        QFETCH(const int, mode);
        QFETCH(const QString, way);
        const QTemporaryDir dir;
        std::optional<TestRound> test(std::in_place, id, findGame(id)->create(), dir.path());
        test->round.menu()->pick(0, mode);
        test->round.play();
        test->playUntil(3);
        while (id == u"blaster" && test->round.game()->reward().gains["coins"] == 0)
            test->playUntil(test->round.score() + 1);
        test->round.pause();
        const int score = test->round.score();
        const QString table = test->round.scores()->key();
        const int coins = test->round.game()->reward().gains["coins"];
        QVERIFY(score > 0 && (coins > 0) == (id == u"blaster"));

        if (way == u"reopen")
            test.emplace(id, findGame(id)->create(), dir.path());
        if (way == u"modes") {
            test->round.chooseMode();
            test->round.menu()->pick(0, mode == 0 ? 1 : 0);
        }
        if (way == u"end")
            test->round.end();
        else
            test->round.play();
        QVERIFY(!test->suspensions.has(id));
        test->folder.flush();

        const TestRound later(id, findGame(id)->create(), dir.path());
        QCOMPARE(later.round.state(), Round::Begin);
        QCOMPARE(pointsIn(later.profile, table), QList{score});
        QCOMPARE(later.round.game()->progress()->value("coins"), coins);
    }

    void aLevelCountsFromTheMomentItIsCleared()
    {
        for (const QString id : {"blaster", "spells"}) {
            TestRound test(id, findGame(id)->create());
            test.round.play();
            Game *game = test.round.game();
            while (game->outcome() == Outcome::Undecided && !game->won())
                game->step(game->botInput(0));
            QCOMPARE(game->outcome(), Outcome::Undecided);
            test.round.pause();
            test.round.end();
            QCOMPARE(game->progress()->value(Progress::Cleared), 1);
        }
    }

    void twoCopiesOfOneRoundArePaidOnce_data()
    {
        QTest::addColumn<bool>("playsOn");
        QTest::addColumn<bool>("endsFirst");
        QTest::newRow("alike") << false << false;
        QTest::newRow("the better ends last") << true << false;
        QTest::newRow("the better ends first") << true << true;
    }

    void twoCopiesOfOneRoundArePaidOnce()
    {
        QFETCH(const bool, playsOn);
        QFETCH(const bool, endsFirst);
        BlasterRound one;
        one.round.play();
        one.collect(2);
        one.round.pause();
        one.folder.flush();
        BlasterRound other(one.ownFolder.path());
        if (playsOn) {
            other.round.resume();
            other.run(3 * Round::CountdownBeat);
            other.collect(one.coinsEarned() + 2);
            other.round.pause();
        }
        for (BlasterRound *copy : endsFirst ? std::array{&other, &one} : std::array{&one, &other}) {
            copy->round.end();
            copy->folder.flush();
        }

        const BlasterRound later(one.ownFolder.path());
        QCOMPARE(later.round.state(), Round::Begin);
        QCOMPARE(later.counter("coins"), other.coinsEarned());
        QCOMPARE(pointsIn(later.profile, "blaster/levels/1"), QList{other.round.score()});
    }

    void assistedScoresHaveTablesOfTheirOwn()
    {
        BlasterRound test;
        ModeMenu *menu = test.round.menu();
        QStringList keys;
        for (const int mode : {0, 1, 5}) {
            menu->pick(0, mode);
            for (const int aim : {0, 1}) {
                menu->pick(menu->rowCount() - 1, aim);
                keys.append(test.round.scores()->key());
            }
        }
        QCOMPARE(keys,
                 (QStringList{"blaster/levels/1", "blaster/levels/1/auto", "blaster/endless",
                              "blaster/endless/auto", "blaster/daily/2027-03-14",
                              "blaster/daily/2027-03-14/auto"}));
        QVERIFY(test.round.title().endsWith("Auto-aim"));
    }
};

QTEST_GUILESS_MAIN(TestEarnings)
#include "app/tst_earnings.moc"
