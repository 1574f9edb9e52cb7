#include "services/termination.h"
#include "support/files.h"
#include "support/modes.h"
#include "support/suite.h"
#include "support/testapp.h"

#include <QProcess>

#include <csignal>

class TestShell : public QObject
{
    Q_OBJECT

    static QString focused(const TestApp &app)
    {
        return TestApp::accessibleName(app.window()->activeFocusItem());
    }

private slots:
    void fromHomeToGameOverAndBackByTouch()
    {
        TestApp app(Options{.seed = 1});
        QVERIFY(app.tap("Snake"));
        pickMode(*app.round()->menu(), "walls");
        QVERIFY(app.tap("Play"));
        QCOMPARE(app.round()->state(), Round::Playing);
        QVERIFY(app.tap("Pause"));
        QVERIFY(app.tap("Mute"));
        QVERIFY(app.settings()->muted());
        QVERIFY(app.tap("Restart"));
        QVERIFY(app.tap("Start again"));
        app.stroke({{200, 300}, {100, 300}});
        QTRY_COMPARE(app.round()->state(), Round::Over);
        QTRY_VERIFY(app.find("Length 3"));
        QVERIFY(app.tap("Scores"));
        QVERIFY(app.tap("Back"));
        QVERIFY(app.tap("Play again"));
        QCOMPARE(app.round()->state(), Round::Playing);
        QVERIFY(app.tap("Pause"));
        QVERIFY(app.tap("Home"));
        QVERIFY(!app.round());
        QTRY_VERIFY(app.find("Continue"));
    }

    void everyMenuByKeys()
    {
        TestApp app;
        app.key(Qt::Key_Return);
        QTRY_COMPARE(focused(app), "Play");
        pickMode(*app.round()->menu(), "walls");
        QTRY_VERIFY(TestApp::centreOf(app.find("Board")).y()
                    > TestApp::centreOf(app.find("Speed")).y());
        app.key(Qt::Key_Up);
        QCOMPARE(focused(app), "Board");
        app.key(Qt::Key_Up);
        QCOMPARE(focused(app), "Speed");
        app.key(Qt::Key_Right);
        app.key(Qt::Key_Return);
        QCOMPARE(app.round()->state(), Round::Playing);
        QCOMPARE(app.round()->scores()->key(), "snake/walls/fast/medium");

        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Back, Qt::Key_Escape}) {
            app.key(key);
            QCOMPARE(app.round()->state(), Round::Paused);
            QTRY_COMPARE(focused(app), "Resume");
            app.key(Qt::Key_Return);
            QCOMPARE(app.round()->state(), Round::Playing);
        }

        app.key(Qt::Key_P);
        QTRY_COMPARE(focused(app), "Resume");
        app.key(Qt::Key_Backtab);
        QCOMPARE(focused(app), "Settings");
        app.key(Qt::Key_Space);
        QTRY_COMPARE(focused(app), "Back");
        app.key(Qt::Key_Down);
        app.key(Qt::Key_Left);
        QCOMPARE(app.settings()->effectsVolume(), 0.7);
        app.key(Qt::Key_Escape);
        QTRY_COMPARE(focused(app), "Resume");
        app.key(Qt::Key_Back);
        QTRY_COMPARE(focused(app), "Snake");
    }

    void homeGivesTheFocusBackToTheGameThatWasOpen()
    {
        TestApp app("drift");
        app.key(Qt::Key_Escape);
        QTRY_COMPARE(focused(app), "Drift");
        QVERIFY(app.tap("Jump"));
        app.key(Qt::Key_Escape);
        QTRY_COMPARE(focused(app), "Jump");
    }

    void noSingleTapEndsAPausedRound()
    {
        TestApp app("jump");
        QVERIFY(app.tap("Play"));
        app.scoreByBot(3);
        QVERIFY(app.tap("Pause"));
        const int score = app.round()->score();
        for (const char *button : {"Restart", "End round"}) {
            QVERIFY(app.tap(button));
            QVERIFY(app.tap("Cancel"));
            QCOMPARE(app.round()->state(), Round::Paused);
        }
        QVERIFY(app.tap("Modes"));
        QVERIFY(app.tap("Next"));
        QVERIFY(app.tap("New round"));
        app.key(Qt::Key_Return);
        QVERIFY(app.tap(QString("Continue · %1").arg(score)));
        QCOMPARE(app.round()->state(), Round::Playing);
        QCOMPARE(app.round()->score(), score);
    }

    void aRecordNeedsAnEarlierScoreToBeat()
    {
        TestApp app("jump");
        for (const int points : {1, 20}) {
            app.key(Qt::Key_Return);
            app.scoreByBot(points);
            QVERIFY(app.tap("Pause"));
            QVERIFY(app.tap("End round"));
            QVERIFY(app.tap("End it"));
            QVERIFY(app.find("Round ended"));
            QCOMPARE(app.round()->scores()->best(), app.round()->score());
            QCOMPARE(app.find("New record!") != nullptr, points == 20);
            QCOMPARE(app.soundsPlayed().last(), points == 20 ? "shell/record" : "shell/over");
        }
    }

    void aSignalToEndSavesTheRound()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir saves;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", saves.path());
        environment.insert("QT_LOGGING_RULES", "thumbcade.launch.debug=true");
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(THUMBCADE, {"--game", "jump"});
        QByteArray log;
        QTRY_VERIFY_WITH_TIMEOUT((log += program.readAllStandardError()).contains("first frame"),
                                 60'000);
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);

        QJsonValue state;
        {
            TestApp app("jump", {360, 640}, saves.path());
            QVERIFY(app.tap("Play"));
            app.scoreByBot(3);
            quitOnTermination();
            std::raise(SIGTERM);
            QGuiApplication::exec();
            QVERIFY(QFile::exists(saves.filePath("round-jump.json")));
            state = app.round()->game()->save();
        }
        QCOMPARE(TestApp("jump", {360, 640}, saves.path()).round()->game()->save(), state);
#else
        QSKIP("There are no such signals here");
#endif
    }

    void playStaysPutWhenTheModeChanges_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(360, 640), QSize(320, 568), QSize(568, 320)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void playStaysPutWhenTheModeChanges()
    {
        QFETCH(const QSize, size);
        TestApp app("snake", size);
        QTRY_VERIFY(app.find("Play"));
        const auto place = [&] { return TestApp::centreOf(app.find("Play")); };
        pickMode(*app.round()->menu(), "maze");
        QTest::qWait(50);
        const QPoint underThreeRows = place();
        pickMode(*app.round()->menu(), "daily");
        QTRY_VERIFY(!app.find("Speed"));
        QTest::qWait(50);
        QCOMPARE(place(), underThreeRows);
    }

    void aPanelScrollsOnlyIfItMustAndNeverStealsASlide()
    {
        for (const QSize size : {QSize(320, 568), QSize(320, 320)}) {
            TestApp app;
            app.resize(size);
            QVERIFY(app.tap("Settings"));
            QTest::qWait(350);
            const auto place = [&] { return TestApp::centreOf(app.find("Effects")); };
            const auto drag = [&](QPoint from, QPoint step) {
                app.press(0, from);
                for (int i = 1; i <= 8; ++i) {
                    app.move(0, from + i * step);
                    QTest::qWait(20);
                }
                app.release(0);
            };
            const QPoint start = place();
            drag(start, {18, -10});
            QCOMPARE(app.settings()->effectsVolume(), 1.0);
            QCOMPARE(place(), start);

            QQuickItem *toggle = app.find("Reduced motion");
            drag(TestApp::centreOf(toggle), {0, -10});
            QCOMPARE(place().y() < start.y(), size.height() == 320);
            QCOMPARE(app.find("indicator") != nullptr, size.height() == 320);
            QVERIFY(!app.settings()->reducedMotion());
            QVERIFY(!toggle->property("down").toBool());
        }
    }

    void pauseTakesAThirdFingerAndNotTheFocus()
    {
        TestApp app("blaster", {640, 360});
        QVERIFY(app.tap("Play"));
        QTest::qWait(350);
        const QQuickItem *stage = app.window()->activeFocusItem();
        app.press(0, {120, 250});
        app.press(1, {520, 250});
        app.press(2, TestApp::centreOf(app.find("Pause")));
        QCOMPARE(app.window()->activeFocusItem(), stage);
        app.release(2);
        QCOMPARE(app.round()->state(), Round::Paused);
        app.cancelTouches();
    }

    void aPanickedTapCannotSkipTheScore()
    {
        TestApp app("snake");
        pickMode(*app.round()->menu(), "walls");
        QVERIFY(app.tap("Play"));
        connect(
            app.round(), &Round::ended, this,
            [&] {
                app.key(Qt::Key_Return);
                QVERIFY(!app.find("Play again"));
            },
            Qt::QueuedConnection);
        app.key(Qt::Key_Left);
        QTRY_VERIFY(app.find("Play again"));
        QCOMPARE(app.round()->state(), Round::Over);
    }

    void losingTheFocusPausesSilencesAndSaves()
    {
        const QTemporaryDir saves;
        QJsonValue state;
        {
            TestApp app("snake", {360, 640}, saves.path());
            QVERIFY(app.tap("Play"));
            QTRY_VERIFY(app.sound()->audible());
            app.blur();
            QTRY_COMPARE(app.round()->state(), Round::Paused);
            QVERIFY(!app.sound()->audible());
            QVERIFY(QFile::exists(saves.filePath("round-snake.json")));
            state = app.round()->game()->save();
        }
        TestApp app("snake", {360, 640}, saves.path());
        QCOMPARE(app.round()->game()->save(), state);
        QVERIFY(app.tap("Resume"));
        QVERIFY(app.round()->countdown() > 0);
    }

    void closingTheWindowSaves()
    {
        const QTemporaryDir saves;
        TestApp app("snake", {360, 640}, saves.path());
        QVERIFY(app.tap("Play"));
        app.window()->close();
        QVERIFY(QFile::exists(saves.filePath("round-snake.json")));
    }

    void resizingGoesOnButTurningPauses()
    {
        TestApp app("snake");
        QVERIFY(app.tap("Play"));
        app.resize({400, 700});
        QCOMPARE(app.round()->state(), Round::Playing);
        app.resize({700, 400});
        QCOMPARE(app.round()->state(), Round::Paused);
    }

    void theLanguageSwitchesLive()
    {
        TestApp app("snake");
        pickMode(*app.round()->menu(), "walls");
        QVERIFY(app.tap("Play"));
        QVERIFY(app.tap("Pause"));
        QVERIFY(app.tap("Settings"));
        QVERIFY(app.tap("繁體中文"));
        QVERIFY(app.tap("返回"));
        QTRY_VERIFY(app.find("圍牆 · 正常 · 中"));
        QVERIFY(app.tap("主畫面"));
        QTRY_VERIFY(app.find("貪食蛇"));
    }

    void aDamagedSaveIsAnnounced()
    {
        const QTemporaryDir saves;
        writeFile(saves.filePath("profile.json"), "<b>");
        TestApp app(Options(), {360, 640}, saves.path());
        QVERIFY(app.tap("OK"));
        QTRY_VERIFY(!app.find("OK"));
    }

    void settledScreensDrawNothing()
    {
        TestApp app;
        int frames = 0;
        connect(app.window(), &QQuickWindow::afterAnimating, this, [&] { ++frames; });
        const auto still = [&] {
            frames = 0;
            QTest::qWait(400);
            return frames == 0;
        };
        QTRY_VERIFY(still());
        QVERIFY(app.tap("Snake"));
        QVERIFY(!still());
        QTRY_VERIFY_WITH_TIMEOUT(still(), 8000);
        QVERIFY(app.tap("Play"));
        app.key(Qt::Key_P);
        QTRY_VERIFY(still());
    }
};

QTEST_MAIN(TestShell)
#include "ui/tst_shell.moc"
