#include "services/notices.h"
#include "services/profile.h"
#include "support/files.h"

#include <QTemporaryDir>
#include <QTest>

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

    QList<int> points(const QString &key = "game/mode") const
    {
        QList<int> list;
        for (const Score &score : profile.table(key))
            list.append(score.points);
        return list;
    }

    SaveFolder folder;
    Notices notices{&folder};
    Profile profile{&folder};
};

} // namespace

class TestProfile : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheTopTen()
    {
        const QTemporaryDir dir;
        {
            Copy copy(dir.path());
            QCOMPARE(copy.profile.addScore("game/mode", {0}), 0);
            for (int points = 1; points <= 12; ++points)
                QCOMPARE(copy.profile.addScore("game/mode", {points}), 1);
            QCOMPARE(copy.profile.addScore("game/mode", {12}), 2); // A tie is no record.
            QCOMPARE(copy.profile.addScore("game/mode", {4}), 0);
        }
        const Copy later(dir.path());
        QCOMPARE(later.points(), (QList{12, 12, 11, 10, 9, 8, 7, 6, 5, 4}));
        QCOMPARE(later.profile.bestOfGame("game"), 12);
        QCOMPARE(later.profile.bestOfGame("gam"), 0);
    }

    void twoCopiesLoseNothingOfEachOthers()
    {
        const QTemporaryDir dir;
        {
            Copy first(dir.path());
            Copy second(dir.path());
            for (int i = 0; i < 20; ++i) {
                first.profile.addScore(QString::number(i), {1});
                second.profile.addScore(QString::number(i), {2});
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
        QTest::newRow("wrong type")
            << QByteArray(R"({"version":1,"scores":{"a":[{"points":"9"}]}})")
            << "/scores/a/0/points";
        QTest::newRow("out of range")
            << QByteArray(R"({"version":1,"scores":{"a":[{"points":1e30}]}})")
            << "/scores/a/0/points";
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

        copy.profile.addScore("game/mode", {5});
        copy.settle();
        QCOMPARE(Copy(dir.path()).points(), QList{5});
    }

    void damageDuringARunCostsNoScore()
    {
        const QTemporaryDir dir;
        Copy copy(dir.path());
        copy.profile.addScore("game/mode", {5});
        copy.settle();
        writeFile(dir.filePath("profile.json"), "?");
        copy.profile.addScore("game/mode", {6});
        copy.settle();
        QCOMPARE(Copy(dir.path()).points(), (QList{6, 5}));
    }

    void aNewerFileIsLeftUntouched()
    {
        const QTemporaryDir dir;
        const QByteArray newer = R"({"version":2,"scores":"in a new shape"})";
        writeFile(dir.filePath("profile.json"), newer);
        Copy copy(dir.path());
        copy.profile.addScore("game/mode", {5});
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
            copy.profile.addScore("game/mode", {points});
            copy.settle();
        }
        QVERIFY(copy.notices.current().contains("cannot save"));
        copy.notices.dismiss();
        QCOMPARE(copy.notices.current(), "");

        QVERIFY(QFile::remove(dir.filePath("in-the-way")));
        copy.profile.addScore("game/mode", {3});
        copy.settle();
        QCOMPARE(Copy(dir.filePath("in-the-way/saves")).points(), (QList{3, 2, 1}));
    }

    void aReadOnlyFolderIsNotTouched()
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("profile.json"), "?");
        Copy copy(dir.path(), SaveFolder::Access::ReadOnly);
        copy.profile.addScore("game/mode", {5});
        copy.settle();
        QCOMPARE(QDir(dir.path()).entryList(QDir::Files), QStringList{"profile.json"});
        QCOMPARE(readFile(dir.filePath("profile.json")), "?");
    }
};

QTEST_GUILESS_MAIN(TestProfile)
#include "tst_profile.moc"
