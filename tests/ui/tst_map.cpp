#include "games/blaster/blastergame.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/testapp.h"

class TestMap : public QObject
{
    Q_OBJECT

    QTemporaryDir m_saves;

    QString savesWith(int cleared)
    {
        m_saves = QTemporaryDir();
        writeFile(m_saves.filePath("profile.json"),
                  R"({"version": 2, "progress": {"blaster": {"cleared": )"
                      + QByteArray::number(cleared) + "}}}");
        return m_saves.path();
    }

    static bool win(const TestApp &app, int lives, int score)
    {
        const blaster::State state{
            .level = app.round()->journey()->stage(), .lives = lives, .score = score};
        return !app.round()->game()->restore(fields::write(state));
    }

    static int scoreStar(const TestApp &app)
    {
        return app.round()->game()->journey().stages.at(0).rules.at(1).limit;
    }

private slots:
    void onlyOpenStagesCanBePicked()
    {
        TestApp app("blaster", {360, 640}, savesWith(2));
        QVERIFY(app.tap("Map"));
        QTRY_VERIFY(app.find("3 · Crossfire"));
        QVERIFY(app.tap("4 · Mitosis"));
        QVERIFY(app.find("Win stage 3 to open it") && !app.find("Play"));
        QVERIFY(app.tap("4 · Mitosis"));
        QCOMPARE(app.round()->state(), Round::Begin);
        QVERIFY(app.tap("The Comb"));
        QVERIFY(app.find("Win stage 6 to open it"));
        QVERIFY(app.tap("To stage 3"));
        QVERIFY(app.tap("2 · Wasps"));
        QVERIFY(app.tap("Play"));
        QCOMPARE(app.round()->state(), Round::Playing);
        QCOMPARE(app.game<BlasterGame>()->state().level, 2);
        QTRY_VERIFY(app.find("They dash straight, so step aside"));
    }

    void aMapThatHasJustClosedIgnoresTheJourney()
    {
        TestApp app("blaster");
        QVERIFY(app.tap("Map"));
        QTRY_VERIFY(app.find("2 · Wasps"));
        QVERIFY(app.find("gameScreen")->setProperty("mapOpen", false));
        // Its delegates outlive it by a turn of the event loop. A QML warning fails the test.
        for (int turn = 0; turn < 3; ++turn) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            emit app.round()->journey()->changed();
        }
        QVERIFY(!app.find("2 · Wasps"));
    }

    void aLockedStageLeavesThePanelAsItWas()
    {
        for (const QSize size : {QSize(390, 844), QSize(568, 320)}) {
            TestApp app("blaster", size, savesWith(2));
            QVERIFY(app.tap("Map") && app.tap("2 · Wasps"));
            const auto tab = TestApp::centreOf(app.find("The Comb"));
            QVERIFY(app.tap("4 · Mitosis"));
            const QQuickItem *line = app.find("Win stage 3 to open it");
            QVERIFY(line && line->height() >= line->implicitHeight());
            QTRY_COMPARE(TestApp::centreOf(app.find("The Comb")), tab);
        }
    }

    void theResultSaysWhichStarWasMissed()
    {
        TestApp app("blaster");
        QVERIFY(app.tap("Play"));
        QVERIFY(win(app, 2, 500'000));
        QTRY_VERIFY(app.find("Star missed: Lose no ship"));
        QVERIFY(app.find(QString("Star won: Score %1 points").arg(scoreStar(app)))
                && app.find("Stars: 2"));
        QVERIFY(app.find("Next: Wasps"));
        QVERIFY(app.tap("Map"));
        QTRY_VERIFY(app.find("2 · Wasps"));
        QCOMPARE(app.round()->journey()->stage(), 2);
        app.key(Qt::Key_Return);
        QCOMPARE(app.round()->state(), Round::Playing);
    }

    void starsAreTrackedInPlay()
    {
        TestApp app("blaster");
        QVERIFY(app.tap("Play"));
        const auto tracked = [&](int score) {
            return app.find(QString("Star: Score %1/%2k").arg(score).arg(scoreStar(app) / 1e3));
        };
        QTRY_VERIFY(app.find("Star: Ships lost 0") && tracked(0));
        app.scoreByBot(1);
        app.round()->pause();
        QVERIFY(!app.find("starTracker"));
        app.round()->resume();
        QTRY_VERIFY(tracked(app.round()->game()->score()));
    }

    void aComboIsTrackedAsATargetAndNotAsAFraction()
    {
        TestApp app(Options{.game = "drift", .seed = 1, .stage = 2});
        QVERIFY(app.tap("Play"));
        QTRY_VERIFY(app.find("Star: Combo ×4+"));
        const QVariantList marks = app.round()->journey()->marks();
        QCOMPARE(marks[0].toMap()["figure"], "Part 1 of 3");
        QCOMPARE(marks[2].toMap()["figure"], "got ×1");
    }

    void aLimitIsTrackedAsOneAndALossShowsHowNearItCame()
    {
        TestApp app(Options{.game = "spells", .seed = 1, .stage = 24});
        QVERIFY(app.tap("Play"));
        QTRY_VERIFY(app.find("Star: Wounds 0, max 1"));
        app.scoreByBot(1000);
        Game *game = app.round()->game();
        while (game->outcome() == Outcome::Undecided)
            game->step({});
        QTRY_VERIFY(app.find("Star missed: Banish every ghost"));
        const QVariantList marks = app.round()->journey()->marks();
        QVERIFY(marks[0].toMap()["figure"].toString().contains(QRegularExpression("^[1-4]\\d%$")));
        QCOMPARE(marks[1].toMap()["figure"], "Wounds 5");
    }

    void theMapOpensFromThePausePanelAndTheRoundWaits()
    {
        TestApp app("blaster", {360, 640}, savesWith(2));
        QVERIFY(app.tap("Play") && app.tap("Pause") && app.tap("Map"));
        QTRY_VERIFY(app.find("2 · Wasps"));
        QCOMPARE(app.round()->waitingTitle(), "Journey · Crossfire");
    }

    void aFirstScoreIsNotComparedWithItself()
    {
        TestApp app("blaster");
        QVERIFY(app.tap("Play"));
        QVERIFY(win(app, 2, 5000));
        QTRY_VERIFY(app.find("Next stage"));
        const int score = app.round()->score();
        QVERIFY(app.find(QString("Score %1").arg(score)));
        QVERIFY(!app.find(QString("Best %1").arg(score)));
        QVERIFY(app.tap("Scores"));
        QTRY_VERIFY(app.find("Journey · First light"));
    }

    void aTallWindowShowsEveryModeAtOnce()
    {
        TestApp app("snake", {390, 844});
        QVERIFY(app.tap("Daily"));
        QCOMPARE(app.round()->menu()->mode().id, "daily");
    }

    void theLastStageLeadsToTheEnding()
    {
        TestApp app("blaster", {360, 640}, savesWith(29));
        QVERIFY(app.tap("Play"));
        QVERIFY(win(app, 3, 10));
        QVERIFY(app.tap("Continue"));
        QTRY_VERIFY(app.find("31 of 90 stars. The rest are waiting."));
        QVERIFY(app.tap("Map"));
        QTRY_VERIFY(app.find("30 · The Sovereign"));
        app.key(Qt::Key_Escape);
        QTRY_VERIFY(app.find("Shop"));
    }
};

QTEST_MAIN(TestMap)
#include "ui/tst_map.moc"
