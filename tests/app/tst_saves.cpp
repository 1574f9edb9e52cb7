#include "app/catalogue.h"
#include "core/random.h"
#include "games/blaster/wares.h"
#include "services/formatone.h"
#include "services/notices.h"
#include "support/files.h"
#include "support/scores.h"
#include "support/suite.h"
#include "support/testround.h"

#include <QJsonDocument>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace {

/// Scores and buys without end, and prints each score once it has been saved.
int saveUntilKilled(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    SaveFolder folder(QCoreApplication::arguments().value(1), SaveFolder::Access::ReadWrite);
    Profile profile(&folder);
    for (int points = profile.best("a/b") + 1;; ++points) {
        profile.edit([](ProfileData &data) {
            Counters &purse = data.progress["shop"];
            purse["coins"] += 15;
            purse["rate"] = 0;
            purse["bought"] += blaster::Wares[0].buy(purse);
        });
        addScore(profile, "a/b", {points});
        folder.flush();
        std::printf("%d\n", points);
        std::fflush(stdout);
    }
}

const Suite Saver("app/saves:saver", saveUntilKilled);

/// Whether everything in `part` is in `whole` too.
bool holds(const QJsonValue &whole, const QJsonValue &part)
{
    if (part.isArray()) {
        const QJsonArray own = whole.toArray();
        const QJsonArray other = part.toArray();
        return std::equal(own.begin(), own.end(), other.begin(), other.end(), holds);
    }
    if (!part.isObject())
        return whole == part;
    const QStringList keys = part.toObject().keys();
    return std::all_of(keys.begin(), keys.end(),
                       [&](const QString &key) { return holds(whole[key], part[key]); });
}

} // namespace

class TestSaves : public QObject
{
    Q_OBJECT

private slots:
    /// These files never change: every later release must open them.
    void everyFormatOpensWhole_data()
    {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= SaveFolder::FormatVersion; ++version)
            QTest::addRow("%d", version) << version;
    }

    void everyFormatOpensWhole()
    {
        QFETCH(const int, version);
        const QDir samples(SOURCE_DIR "/tests/app/saves-" + QString::number(version));
        const QTemporaryDir dir;
        for (const QString &name : samples.entryList(QDir::Files))
            QVERIFY(QFile::copy(samples.filePath(name), dir.filePath(name)));
        const auto sample = [&](const QString &name) {
            return QJsonDocument::fromJson(readFile(samples.filePath(name))).object();
        };

        for (const QString id : {"snake", "jump", "arena", "blaster", "spells", "drift"}) {
            const TestRound test(id, findGame(id)->create(), dir.path());
            QCOMPARE(test.round.state(), Round::Paused);
            QVERIFY2(
                holds(test.round.game()->save(), sample("round-" + id + ".json").value("state")),
                qPrintable(id));
            QJsonObject profile = sample("profile.json");
            profile.remove("version");
            if (version == 1)
                profile = renumberStages("profile.json", profile);
            QVERIFY(profile.size() >= 5
                    && holds(fields::write(test.profile.data(), test.profile.data().sections),
                             profile));
        }
    }

    void aSpellsChapterOfFormatOneBecomesItsLastStageOnce()
    {
        const QTemporaryDir dir;
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/app/saves-1/round-spells.json",
                            dir.filePath("round-spells.json")));
        writeFile(dir.filePath("profile.json"),
                  R"({"version": 1, "progress": {"spells": {"cleared": 2}}, "scores": {
                      "spells/story/1": [{"date": "2027-01-02", "points": 100}],
                      "spells/story/5": [{"date": "2027-01-02", "points": 500}]}})");
        for (int opening = 0; opening < 2; ++opening) {
            TestRound test("spells", findGame("spells")->create(), dir.path());
            QCOMPARE(test.round.journey()->stage(), 5);
            QCOMPARE(test.profile.data().progress.at("spells").at("cleared"), 10);
            QCOMPARE(pointsIn(test.profile, "spells/story/5"), QList{100});
            QCOMPARE(pointsIn(test.profile, "spells/story/25"), QList{500});
            QCOMPARE(pointsIn(test.profile, "spells/story/1"), QList<int>());
            addScore(test.profile, "a/b", {1});
            test.folder.flush();
        }
    }

    void blastersLevelsOfFormatOneBecomeTheirStagesOnce()
    {
        const QTemporaryDir dir;
        QByteArray round =
            QJsonDocument::fromJson(readFile(SOURCE_DIR "/tests/app/saves-1/round-blaster.json"))
                .toJson(QJsonDocument::Compact);
        writeFile(dir.filePath("round-blaster.json"),
                  round.replace(R"("level":"1")", R"("level":"10")")
                      .replace(R"("level":1,)", R"("level":10,)"));
        writeFile(
            dir.filePath("profile.json"),
            R"({"version": 1, "progress": {"blaster": {"cleared": 10, "coins": 7, "spread": 2}},
                      "scores": {"blaster/levels/4": [{"date": "2027-01-02", "points": 4}],
                      "blaster/levels/5": [{"date": "2027-01-02", "points": 5}],
                      "blaster/levels/9": [{"date": "2027-01-02", "points": 9}],
                      "blaster/levels/10": [{"date": "2027-01-02", "points": 10}]}})");
        for (int opening = 0; opening < 2; ++opening) {
            TestRound test("blaster", findGame("blaster")->create(), dir.path());
            QCOMPARE(test.round.title(), "Journey · The Hive");
            QCOMPARE(test.round.game()->save()["level"].toInt(), 12);
            QVERIFY((test.profile.data().progress.at("blaster")
                     == Counters{{"cleared", 12}, {"coins", 7}, {"spread", 2}}));
            for (const auto &[stage, points] :
                 {std::pair{4, QList{4}}, {5, {}}, {6, {5}}, {10, {9}}, {12, {10}}})
                QCOMPARE(pointsIn(test.profile, QString("blaster/levels/%1").arg(stage)), points);
            addScore(test.profile, "a/b", {1});
            test.folder.flush();
        }
    }

    void blastersRoundOfFormatOneCanBePlayedToAWin()
    {
        const QTemporaryDir dir;
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/app/saves-1/round-blaster.json",
                            dir.filePath("round-blaster.json")));
        const TestRound test("blaster", findGame("blaster")->create(), dir.path());
        Game *game = test.round.game();
        for (int step = 0; step < 10'000 && game->outcome() == Outcome::Undecided; ++step)
            game->step(game->botInput(0));
        QVERIFY(game->won() && game->score() > 10);
    }

    void aRoundOfFormatOneIsPaidOnceToo()
    {
        const QTemporaryDir dir;
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/app/saves-1/round-arena.json",
                            dir.filePath("round-arena.json")));
        TestRound one("arena", findGame("arena")->create(), dir.path());
        TestRound other("arena", findGame("arena")->create(), dir.path());
        for (TestRound *copy : {&one, &other}) {
            copy->round.end();
            copy->folder.flush();
        }
        const TestRound later("arena", findGame("arena")->create(), dir.path());
        QCOMPARE(later.round.state(), Round::Begin);
        QCOMPARE(pointsIn(later.profile, "arena/endless/normal"), QList{one.round.score()});
    }

    void twoHundredKillsLoseNoScoreAndSplitNoPurchase()
    {
        const QTemporaryDir dir;
        Random random(1);
        for (int kill = 0; kill < 200; ++kill) {
            QProcess saver;
            saver.start(QCoreApplication::applicationFilePath(), {"app/saves:saver", dir.path()});
            QVERIFY(saver.waitForReadyRead());
            QThread::usleep(random.below(5000));
            saver.kill();
            saver.waitForFinished();
            const int finished = saver.readAll().trimmed().split('\n').last().toInt();

            SaveFolder folder(dir.path(), SaveFolder::Access::ReadOnly);
            const Profile profile(&folder);
            QVERIFY(finished > kill && profile.best("a/b") >= finished);
            Counters purse = profile.data().progress.at("shop");
            QVERIFY(purse["bought"] >= finished && purse["coins"] == 0 && purse["rate"] == 1);
        }
    }

    void aFullDiskIsReportedAndOverwritesNothing()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir dir;
        SaveFolder folder(dir.path(), SaveFolder::Access::ReadWrite);
        const Notices notices(&folder);
        Profile profile(&folder);
        addScore(profile, "a/b", {1});
        folder.flush();
        const QByteArray before = readFile(dir.filePath("profile.json"));

        // To a program, a limit on the size of files looks the same.
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{200, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        addScore(profile, "a/b", {2});
        folder.flush();
        setrlimit(RLIMIT_FSIZE, &usual);

        QTRY_VERIFY(notices.current().contains("cannot save"));
        QCOMPARE(readFile(dir.filePath("profile.json")), before);
        QCOMPARE(profile.best("a/b"), 2);
#else
        QSKIP("There is no simple way to fill a disk here");
#endif
    }
};

QTEST_GUILESS_MAIN(TestSaves)
#include "app/tst_saves.moc"
