#include "games/snake/snakegame.h"
#include "support/suite.h"
#include "support/testapp.h"

#include <QAbstractItemModelTester>

class TestSnakeView : public QObject
{
    Q_OBJECT

    static Action facing(const TestApp &app) { return Action(app.game<SnakeGame>()->facing()); }

    static Options walls() { return {.game = "snake", .mode = "walls", .seed = 1}; }

private slots:
    void oneFingerChainsTurnsBeforeItLifts()
    {
        TestApp app(walls());
        const QAbstractItemModelTester tester(app.game<SnakeGame>()->grid());
        QVERIFY(app.tap("Slow"));
        QVERIFY(app.tap("Play"));
        app.press(0, {100, 300});
        app.move(0, {140, 300});
        QTRY_COMPARE(facing(app), Action::Right);
        QCOMPARE(app.find("head")->rotation(), 90);
        app.move(0, {140, 340});
        QTRY_COMPARE(facing(app), Action::Down);
        app.release(0);
        QCOMPARE(app.soundsPlayed().count("snake/turn"), 2);
    }

    void theMouseAndKeysSteer()
    {
        TestApp app(walls());
        QVERIFY(app.tap("Play"));
        QTest::mousePress(app.window(), Qt::LeftButton, {}, {100, 300});
        QTest::mouseMove(app.window(), {160, 300});
        QTest::mouseRelease(app.window(), Qt::LeftButton, {}, {160, 300});
        QTRY_COMPARE(facing(app), Action::Right);
        app.key(Qt::Key_S);
        QTRY_COMPARE(facing(app), Action::Down);
    }

    void inLandscapeDirectionsAreThoseOfTheScreen()
    {
        TestApp app(walls(), {640, 360});
        QVERIFY(app.tap("Play"));
        const auto head = [&] { return TestApp::centreOf(app.find("head")); };
        const QPoint start = head();
        app.stroke({{200, 200}, {300, 200}});
        QTRY_VERIFY(head().x() > start.x());
        app.stroke({{300, 200}, {300, 100}});
        QTRY_VERIFY(head().y() < start.y());
    }

    void aTouchOnThePauseButtonNeverSteers()
    {
        TestApp app(walls());
        QVERIFY(app.tap("Play"));
        const QPoint button = TestApp::centreOf(app.find("Pause"));
        app.stroke({button, button - QPoint(50, 0), button - QPoint(150, 0)});
        app.key(Qt::Key_Down);
        QTRY_VERIFY(!app.game<SnakeGame>()->waiting());
        QCOMPARE(app.game<SnakeGame>()->headPlace().x(), 6);
        QCOMPARE(app.round()->state(), Round::Playing);
    }

    void theDirectionPadSteersAndChangesSides()
    {
        TestApp app(walls());
        QVERIFY(app.tap("Play"));
        QVERIFY(!app.find("Direction pad"));
        app.settings()->setDirectionPad(true);
        const QPoint pad = TestApp::centreOf(app.find("Direction pad"));
        QVERIFY(pad.x() > 180);
        app.press(0, pad); // A resting finger.
        app.tap(pad + QPoint(48, 0));
        app.release(0);
        QTRY_COMPARE(facing(app), Action::Right);
        app.settings()->setLeftHanded(true);
        QVERIFY(TestApp::centreOf(app.find("Direction pad")).x() < 180);
    }

    void aBoardAndTwistsHaveATopTenOfTheirOwn()
    {
        TestApp app(walls());
        const QAbstractItemModelTester tester(app.game<SnakeGame>()->grid());
        QVERIFY(app.tap("Small"));
        QCOMPARE(app.game<SnakeGame>()->grid()->rowCount(), 80);
        QVERIFY(!app.find("Mice"));
        QVERIFY(app.tap("Twists and look"));
        for (const char *name : {"Mice", "Darkness", "Back"})
            QVERIFY(app.tap(name));
        QCOMPARE(app.round()->scores()->key(), "snake/walls/normal/small/mice/dark");
        QVERIFY(app.tap("Classic"));
        QVERIFY(app.tap("Twists and look"));
        for (const char *name : {"Darkness", "Mice", "Back"})
            QVERIFY(app.tap(name));
        QCOMPARE(app.round()->scores()->key(), "snake/walls/normal");
    }

    void theLookIsRememberedAndKeepsTheTopTen()
    {
        const QTemporaryDir saves;
        {
            TestApp app(walls(), {360, 640}, saves.path());
            QVERIFY(!app.game<SnakeGame>()->lcd());
            QVERIFY(app.tap("Twists and look"));
            QVERIFY(app.tap("LCD"));
        }
        const TestApp app(walls(), {360, 640}, saves.path());
        QVERIFY(app.game<SnakeGame>()->lcd());
        QCOMPARE(app.round()->scores()->key(), "snake/walls/normal/medium");
    }

    void aBumpShowsItsCauseCostsAHeartAndWaitsForASwipe()
    {
        TestApp app(Options{.game = "snake", .seed = 1, .stage = 2});
        QVERIFY(app.tap("Play"));
        QTRY_VERIFY(app.find("Hearts 3"));
        const char *message = "You hit the outer wall. Turn a safe way";
        app.stroke({{250, 400}, {100, 400}});
        QTRY_VERIFY(app.find(message));
        QVERIFY(app.find("Hearts 2"));
        app.stroke({{200, 400}, {200, 300}});
        QTRY_VERIFY(!app.find(message));
        QCOMPARE(app.round()->state(), Round::Playing);
    }

    void nothingThatIsSaidCoversTheBoard()
    {
        for (const QSize size : {QSize(320, 568), QSize(390, 844), QSize(844, 390)}) {
            TestApp app(Options{.game = "snake", .seed = 1, .stage = 17}, size);
            QVERIFY(app.tap("Play"));
            QTRY_VERIFY(app.find("banner"));
            const auto placeOf = [](const QQuickItem *item) {
                return item->mapRectToScene(item->boundingRect());
            };
            const QRectF board = placeOf(app.find("board"));
            for (const QQuickItem *item : app.liveItems()) {
                if (item->inherits("QQuickText") && item->isVisible()
                    && !item->property("text").toString().isEmpty())
                    QTRY_VERIFY2(!item->isVisible() || !placeOf(item).intersects(board),
                                 qPrintable(item->property("text").toString()));
            }
        }
    }

    void heartsAndFruitShowBesideTheBanner()
    {
        for (const QSize size : {QSize(320, 568), QSize(844, 390)}) {
            TestApp app(Options{.game = "snake", .seed = 1, .stage = 1}, size);
            QVERIFY(app.tap("Play"));
            QTRY_VERIFY(app.find("banner"));
            const auto placeOf = [](const QQuickItem *item) {
                return item->mapRectToScene(item->boundingRect());
            };
            const QRectF banner = placeOf(app.find("banner"));
            for (const char *name : {"Hearts 3", "Goal 0 of 13"}) {
                const QQuickItem *figure = app.find(name);
                QVERIFY2(figure && figure->parentItem()->opacity() == 1, name);
                QVERIFY2(!placeOf(figure).intersects(banner), name);
            }
        }
    }

    void theSecondStageExplainsStreaksAndItsCountersAgree()
    {
        TestApp app(Options{.game = "snake", .seed = 1, .stage = 2});
        QVERIFY(app.tap("Play"));
        QTRY_VERIFY(app.find("Streak 0"));
        const SnakeGame *game = app.game<SnakeGame>();
        QCOMPARE(game->advice(), "Eat an apple to start a streak");
        app.key(Qt::Key_Right);
        QTRY_VERIFY(game->streak() > 0);
        QCOMPARE(game->streak(), game->stat("streak").number);
        QVERIFY(game->advice().startsWith(QStringLiteral("Streak %1!").arg(game->streak())));
    }

    void theTwistsPageLeadsFromTheJourneyToFreePlay()
    {
        TestApp app(Options{.game = "snake", .seed = 1, .stage = 1});
        for (const char *name : {"Twists and look", "Mix twists in Walls", "Mice", "Back"})
            QVERIFY2(app.tap(name), name);
        QCOMPARE(app.round()->scores()->key(), "snake/walls/normal/medium/mice");
    }

    void reducedMotionLeavesAWaitingBoardStill()
    {
        TestApp app(Options{.game = "snake", .mode = "wrap", .seed = 1});
        app.settings()->setReducedMotion(true);
        QVERIFY(app.tap("Play"));
        QTest::qWait(600);
        const QImage before = app.window()->grabWindow();
        QTest::qWait(300);
        QCOMPARE(app.window()->grabWindow(), before);
    }

    void aCrashIsSeenOutAndNamed()
    {
        TestApp app(walls());
        QVERIFY(app.tap("Fast"));
        QVERIFY(app.tap("Play"));
        app.key(Qt::Key_Left);
        QTRY_VERIFY(app.game<SnakeGame>()->lingering());
        QCOMPARE(app.game<SnakeGame>()->causeOfLoss(), "You hit the outer wall");
        QTRY_VERIFY(!app.game<SnakeGame>()->lingering());
    }
};

QTEST_MAIN(TestSnakeView)
#include "ui/tst_snake.moc"
