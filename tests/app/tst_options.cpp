#include "app/options.h"
#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

class TestOptions : public QObject
{
    Q_OBJECT

    static auto parse(const QStringList &arguments)
    {
        return Options::parse(QStringList{"thumbcade"} + arguments);
    }

private slots:
    void takesWhatPeopleType()
    {
        const auto options =
            std::get<Options>(parse({"--game", " ＳNAKE ", "--seed=４２", "--mode", "Ｍaze",
                                     "--lang", "zh-tw", "－－fullscreen"}));
        QCOMPARE(options.game, "snake");
        QCOMPARE(options.mode, "maze");
        QVERIFY(options.seed == 42U);
        QCOMPARE(options.language, "zh_TW");
        QVERIFY(options.fullScreen && !options.autoplay);
    }

    void autoplayAloneOpensTheFirstGame()
    {
        QCOMPARE(std::get<Options>(parse({"--autoplay"})).game, "snake");
    }

    void aMistakeNamesWhatIsValid_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("valid");
        QTest::newRow("flag") << QStringList{"--gmae"} << "--autoplay";
        QTest::newRow("word") << QStringList{"snake"} << "--game";
        QTest::newRow("game") << QStringList{"--game", "tetris"} << "snake";
        QTest::newRow("no game") << QStringList{"--game", ""} << "snake";
        QTest::newRow("mode") << QStringList{"--game", "jump", "--mode", "walls"}
                              << "classic, sprint";
        QTest::newRow("mode of no game") << QStringList{"--mode", "walls"} << "--game";
        QTest::newRow("language") << QStringList{"--lang", "fr"} << "en, zh_CN, zh_TW";
        QTest::newRow("seed") << QStringList{"--seed", "-1"} << "4294967295";
    }

    void aMistakeNamesWhatIsValid()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, valid);
        const auto exit = std::get<Options::Exit>(parse(arguments));
        QCOMPARE(exit.code, 2);
        QVERIFY2(exit.message.contains(valid), qPrintable(exit.message));
    }

    void aStageIsOneThatTheGameHas()
    {
        QCOMPARE(std::get<Options>(parse({"--game", "blaster", "--stage", " １０"})).stage, 10);
        for (const char *arguments :
             {"--stage 1", "--game blaster --stage 0", "--game blaster --stage 31",
              "--game blaster --stage x", "--game lab --stage 1",
              "--game blaster --stage 1 --mode endless"})
            QCOMPARE(std::get<Options::Exit>(parse(QString(arguments).split(u' '))).code, 2);
    }

    void helpSucceeds() { QCOMPARE(std::get<Options::Exit>(parse({"--help"})).code, 0); }

    // Qt Creator passes it. A build without QT_QML_DEBUG says that it ignores it, and one with
    // says that it waits.
    void theDebuggersArgumentReachesTheEngine()
    {
        QProcess arcade;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        arcade.setProcessEnvironment(environment);
        const QTemporaryDir folder;
        arcade.start(THUMBCADE, {"-qmljsdebugger=file:" + folder.filePath("socket"), "--autoplay"});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(
            (said += arcade.readAllStandardError()).contains("Ignoring \"-qmljsdebugger")
                || said.contains("QML Debugger"),
            20'000);
        arcade.kill();
        arcade.waitForFinished();
    }
};

QTEST_GUILESS_MAIN(TestOptions)
#include "app/tst_options.moc"
