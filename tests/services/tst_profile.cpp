#include "services/formatone.h"
#include "services/notices.h"
#include "services/profile.h"
#include "support/files.h"
#include "support/scores.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QLockFile>
#include <QTemporaryDir>

namespace {

/// One running copy of the program.
struct Copy
{
    explicit Copy(const QString &path, SaveFolder::Access access = SaveFolder::Access::ReadWrite)
        : folder(path, access)
    { }

    void settle()
    {
        QCoreApplication::processEvents();
        folder.flush();
        QCoreApplication::processEvents();
    }

    QList<int> points(const QString &key = "game/mode") const { return pointsIn(profile, key); }

    SaveFolder folder;
    Notices notices{&folder};
    Profile profile{&folder};
};

QJsonObject jsonIn(const QString &path)
{
    return QJsonDocument::fromJson(readFile(path)).object();
}

} // namespace

class TestProfile : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheTopTen()
    {
        const QTemporaryDir dir;
        {
            ProfileData data;
            QCOMPARE(data.addScore("game/mode", {0}), 0);
            for (int points = 1; points <= 12; ++points)
                QCOMPARE(data.addScore("game/mode", {points}), 1);
            QCOMPARE(data.addScore("game/mode", {12}), 2); // A tie is no record.
            QCOMPARE(data.addScore("game/mode", {4}), 0);
            Copy(dir.path()).profile.edit([data](ProfileData &saved) { saved = data; });
        }
        const Copy later(dir.path());
        QCOMPARE(later.points(), (QList{12, 12, 11, 10, 9, 8, 7, 6, 5, 4}));
        QCOMPARE(later.profile.bestUnder("game").second, 12);
        QCOMPARE(later.profile.bestUnder("gam").second, 0);
    }

    void twoCopiesLoseNothingOfEachOthers()
    {
        const QTemporaryDir dir;
        {
            Copy first(dir.path());
            Copy second(dir.path());
            for (int i = 0; i < 20; ++i) {
                addScore(first.profile, QString::number(i), {1});
                addScore(second.profile, QString::number(i), {2});
            }
            first.profile.edit([](ProfileData &data) { data.settings.muted = true; });
            second.profile.edit([](ProfileData &data) { data.settings.leftHanded = true; });
        }
        const Copy later(dir.path());
        for (int i = 0; i < 20; ++i)
            QCOMPARE(later.points(QString::number(i)), (QList{2, 1}));
        QVERIFY(later.profile.data().settings.muted && later.profile.data().settings.leftHanded);
    }

    void aDamagedFileIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray("") << "unreadable from byte 0";
        QTest::newRow("truncated")
            << QByteArray(R"({"version":1,"scores":{"a":[{)") << "unreadable";
        QTest::newRow("not ours") << QByteArray("[1]") << "/version";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "unreadable";
        QTest::newRow("oversized") << QByteArray(SaveFolder::LargestFile + 1, ' ') << "16 MiB";
    }

    void aDamagedFileIsSetAside()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QTemporaryDir dir;
        writeFile(dir.filePath("profile.json"), bytes);

        Copy copy(dir.path());
        copy.settle();
        const QStringList aside = QDir(dir.path()).entryList({"profile.json.damaged-*"});
        QCOMPARE(aside.size(), 1);
        QVERIFY(readFile(dir.filePath(aside.first())) == bytes);
        QVERIFY2(copy.notices.current().contains(cause), qPrintable(copy.notices.current()));
        QVERIFY(copy.notices.current().contains(aside.first()));
        QVERIFY(copy.notices.current().contains("start afresh"));

        addScore(copy.profile, "game/mode", {5});
        copy.settle();
        QCOMPARE(Copy(dir.path()).points(), QList{5});
    }

    void theLastGoodCopyStandsIn_data() { aDamagedFileIsSetAside_data(); }
    void theLastGoodCopyStandsIn()
    {
        QFETCH(const QByteArray, bytes);
        const QTemporaryDir dir;
        // As the first release left it, with no spare.
        writeFile(dir.filePath("profile.json"),
                  readFile(SOURCE_DIR "/tests/app/saves-1/profile.json"));
        Copy(dir.path()).settle();
        writeFile(dir.filePath("profile.json"), bytes);

        Copy copy(dir.path());
        QCOMPARE(copy.points("jump/classic"), (QList{118, 31}));
        copy.settle();
        QVERIFY(copy.notices.current().contains("nothing was lost"));
        QCOMPARE(jsonIn(dir.filePath("profile.json")).value("progress")["blaster"]["coins"], 41);
    }

    void aWrongValueCostsThatValueAlone_data()
    {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QByteArray>("left");
        QTest::addColumn<QString>("path");
        const auto add = [](const char *path, const QByteArray &right, const QByteArray &wrong,
                            const QByteArray &left) {
            QTest::newRow(path) << right << wrong << left << path;
        };
        add("/settings/muted", R"("muted":false)", R"("muted":1)", R"("muted":false)");
        add("/settings/windowWidth", R"(Width":360)", R"(Width":360.5)", R"(Width":0)");
        add("/settings/effectsVolume", R"(Volume":0.8)", R"(Volume":null)", R"(Volume":0.8)");
        add("/progress/blaster/coins", R"("coins":41,)", R"("coins":"41",)", "");
        add("/scores/jump/classic/0/points", R"({"date":"2027-01-02","points":118},)",
            R"({"date":"2027-01-02","points":1e30},)", "");
        add("/scores/jump/classic/1/date", R"("2027-01-01")", "20270101", R"("")");
        add("/scores/jump/classic/0", R"({"date":"2027-01-02","points":118},)", "[],", "");
        add("/choices/arena", R"("arena":{"skin":"tiger"},)", R"("arena":3,)", "");
        add("/settings/keys/primary/identity", R"("primary":{"identity":53,"label":"X"})",
            R"("primary":{"identity":"x","label":"X"})", "");
    }

    void aWrongValueCostsThatValueAlone()
    {
        QFETCH(const QByteArray, right);
        QFETCH(const QByteArray, wrong);
        QFETCH(const QByteArray, left);
        QFETCH(const QString, path);
        const auto sampleWith = [&](const QByteArray &text) {
            return QJsonDocument(jsonIn(SOURCE_DIR "/tests/app/saves-1/profile.json"))
                .toJson(QJsonDocument::Compact)
                .replace(right, text);
        };
        const QTemporaryDir dir;
        writeFile(dir.filePath("profile.json"), sampleWith(wrong));
        Copy copy(dir.path());
        copy.settle();

        ProfileData expected;
        QVERIFY(!fields::read(
            renumberStages("profile.json", QJsonDocument::fromJson(sampleWith(left)).object()),
            expected));
        QCOMPARE(fields::write(copy.profile.data()), fields::write(expected));
        QVERIFY2(copy.notices.current().contains(path + ')'), qPrintable(copy.notices.current()));
        QVERIFY(copy.notices.current().contains("all else is kept"));
        const QStringList aside = QDir(dir.path()).entryList({"profile.json.damaged-*"});
        QCOMPARE(readFile(dir.filePath(aside.value(0))), sampleWith(wrong));

        Copy later(dir.path());
        later.settle();
        QCOMPARE(later.notices.current(), "");
        QCOMPARE(fields::write(later.profile.data()), fields::write(expected));
    }

    void aWrongValueComesBackFromTheSpare_data() { aWrongValueCostsThatValueAlone_data(); }
    void aWrongValueComesBackFromTheSpare()
    {
        QFETCH(const QByteArray, right);
        QFETCH(const QByteArray, wrong);
        const QTemporaryDir dir;
        const QString path = dir.filePath("profile.json");
        writeFile(path, readFile(SOURCE_DIR "/tests/app/saves-1/profile.json"));
        Copy(dir.path()).settle();
        const QByteArray whole = readFile(path);
        writeFile(path, readFile(path).replace(right, wrong));

        Copy copy(dir.path());
        copy.settle();
        QVERIFY(copy.notices.current().contains("nothing was lost"));
        QCOMPARE(readFile(path), whole);
    }

    void unknownFieldsAreKept()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("profile.json"), R"({"version": 2, "feats": [1],
            "settings": {"contrast": "high", "keys": {"up": {"identity": 9, "pad": 3}}},
            "scores": {"game/mode": [{"points": 5, "date": "2027-01-01", "by": "Bo"}]},
            "symbols": {"1": [{"x": 0.1, "y": 2, "t": 7}], "2": []}})");
        Copy copy(dir.path());
        addScore(copy.profile, "game/mode", {6});
        copy.profile.edit([](ProfileData &data) { data.settings.muted = true; });
        copy.settle();

        const QJsonValue file = jsonIn(dir.filePath("profile.json"));
        QCOMPARE(file["feats"], QJsonArray{1});
        QCOMPARE(file["settings"]["muted"], true);
        QCOMPARE(file["settings"]["contrast"], "high");
        QCOMPARE(file["settings"]["keys"]["up"]["pad"], 3);
        QVERIFY(file["scores"]["game/mode"][0]["by"].isUndefined());
        QCOMPARE(file["scores"]["game/mode"][1]["by"], "Bo");
        QCOMPARE(file["symbols"]["1"][0]["t"], 7);
    }

    void oldDailyScoresMoveToTheirDates()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("profile.json"), R"({"version": 1, "scores": {"jump/daily": [
            {"points": 9, "date": "2026-12-24"}, {"points": 8, "date": "2027-01-01"},
            {"points": 7, "date": "2026-12-24"}]}})");
        for (int launch = 0; launch < 2; ++launch) {
            Copy copy(dir.path());
            copy.settle();
            QCOMPARE(copy.points("jump/daily/2026-12-24"), (QList{9, 7}));
            QCOMPARE(copy.points("jump/daily/2027-01-01"), QList{8});
            QCOMPARE(copy.profile.data().scores.size(), 2U);
        }
    }

    void aHeldLockIsNotWaitedForAndCostsNothing()
    {
        const QTemporaryDir dir;
        QLockFile lock(dir.filePath("lock"));
        QVERIFY(lock.lock());
        Copy copy(dir.path());
        addScore(copy.profile, "game/mode", {5});
        copy.folder.flushBriefly();
        // Had that waited for the saving thread to give up, there would be a notice by now.
        QCoreApplication::processEvents();
        QCOMPARE(copy.notices.current(), "");

        copy.settle();
        QVERIFY(copy.notices.current().contains("locked"));
        lock.unlock();
        QTRY_COMPARE_WITH_TIMEOUT(Copy(dir.path(), SaveFolder::Access::ReadOnly).points(), QList{5},
                                  60'000);
    }

    void damageDuringARunCostsNoScore()
    {
        const QTemporaryDir dir;
        Copy copy(dir.path());
        addScore(copy.profile, "game/mode", {5});
        copy.settle();
        writeFile(dir.filePath("profile.json"), "?");
        addScore(copy.profile, "game/mode", {6});
        copy.settle();
        QCOMPARE(Copy(dir.path()).points(), (QList{6, 5}));
    }

    void aNewerFileIsLeftUntouched()
    {
        const QTemporaryDir dir;
        const QByteArray newer = R"({"version":999,"scores":"in a new shape"})";
        writeFile(dir.filePath("profile.json"), newer);
        Copy copy(dir.path());
        addScore(copy.profile, "game/mode", {5});
        copy.settle();
        QVERIFY(copy.notices.current().contains("newer"));
        QCOMPARE(copy.points(), QList{5});
        QCOMPARE(readFile(dir.filePath("profile.json")), newer);
    }

    void anUnwritableFolderIsReportedOnceAndCaughtUpLater()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("in-the-way"), "");
        Copy copy(dir.filePath("in-the-way/saves"));
        for (const int points : {1, 2}) {
            addScore(copy.profile, "game/mode", {points});
            copy.settle();
        }
        QVERIFY(copy.notices.current().contains("cannot save"));
        copy.notices.dismiss();
        QCOMPARE(copy.notices.current(), "");

        QVERIFY(QFile::remove(dir.filePath("in-the-way")));
        addScore(copy.profile, "game/mode", {3});
        copy.settle();
        QCOMPARE(Copy(dir.filePath("in-the-way/saves")).points(), (QList{3, 2, 1}));
    }

    void aReadOnlyFolderIsNotTouched()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("profile.json"), "?");
        Copy copy(dir.path(), SaveFolder::Access::ReadOnly);
        addScore(copy.profile, "game/mode", {5});
        copy.settle();
        QCOMPARE(QDir(dir.path()).entryList(QDir::Files), QStringList{"profile.json"});
        QCOMPARE(readFile(dir.filePath("profile.json")), "?");
    }
};

QTEST_GUILESS_MAIN(TestProfile)
#include "services/tst_profile.moc"
