#include "games/arena/arenagame.h"
#include "support/suite.h"
#include "support/testapp.h"

#include <QAbstractItemModelTester>

class TestArenaView : public QObject
{
    Q_OBJECT

    static arena::Command command(const TestApp &app)
    {
        return app.game<ArenaGame>()->stage()->self().command;
    }
    static int heading(const TestApp &app) { return qRound(degrees(command(app).heading)); }

private slots:
    void eachControlOwnsItsFinger()
    {
        TestApp app("arena");
        const QAbstractItemModelTester tester(app.game<ArenaGame>()->stage()->leaders());
        QVERIFY(app.tap("Play"));
        app.press(0, {300, 560});
        QTRY_VERIFY(command(app).boost);
        app.press(1, {100, 400});
        app.move(1, {100, 450});
        QTRY_COMPARE(heading(app), 90);

        app.stroke({{50, 500}, {150, 500}}, 2);
        app.release(0);
        QTRY_VERIFY(!command(app).boost);
        QCOMPARE(heading(app), 90);
        app.move(1, {140, 360});
        QTRY_COMPARE(heading(app), -45);
    }

    void aThumbThatWasDownBeforeTheRoundSteers()
    {
        for (const bool lifts : {true, false}) {
            TestApp app("arena");
            app.press(0, {40, 400});
            app.round()->play();
            QTRY_VERIFY(app.find("Steer"));
            app.move(0, {60, 400});
            app.move(0, {60, 450});
            QTRY_COMPARE(heading(app), 90);
            if (lifts)
                app.release(0);
            else
                app.cancelTouches();
            QCOMPARE(app.find("Steer")->property("vector"), QPointF());
        }
    }

    void aPauseOrACancelLetsGo()
    {
        TestApp app("arena");
        QVERIFY(app.tap("Play"));
        const QQuickItem *stick = app.find("Steer");
        app.press(0, {100, 400});
        app.move(0, {100, 450});
        app.cancelTouches();
        QCOMPARE(stick->property("vector"), QPointF());

        app.press(0, {100, 400});
        app.move(0, {100, 450});
        app.press(1, {300, 560});
        QTRY_VERIFY(command(app).boost);
        app.key(Qt::Key_P);
        QVERIFY(app.round()->controls()->latest().stick == Vec2{});
        app.release(0);
        app.release(1);
        QCOMPARE(stick->property("vector"), QPointF());
        QVERIFY(app.tap("Resume"));
        QTRY_VERIFY(!command(app).boost);
    }

    void friendsArePinnedAndMarked()
    {
        TestApp app(Options{.game = "arena", .mode = "endless", .seed = 1}, {568, 320});
        ArenaStage *stage = app.game<ArenaGame>()->stage();
        QVERIFY(app.tap("Play"));
        const std::vector<int> order = stage->state().ranking();
        stage->show(&stage->state(), 0, {{order[order[20] == 0 ? 21 : 20], "Ada"}});
        stage->present(1);
        QVERIFY(app.find("friendMarker"));
        QStringList people;
        for (int row = 0; row < stage->leaders()->rowCount(); ++row) {
            const QModelIndex index = stage->leaders()->index(row);
            if (index.data(ArenaRoster::PersonRole).toBool())
                people.append(index.data(ArenaRoster::NameRole).toString());
            if (index.data(ArenaRoster::OwnRole).toBool())
                QCOMPARE(index.data(ArenaRoster::ScoreRole), app.round()->game()->score());
        }
        people.sort();
        QCOMPARE(people, QStringList({"Ada", "You"}));
    }

    void aMatchNamesItsWinner()
    {
        TestApp app(Options{.game = "arena", .mode = "match"});
        QVERIFY(app.tap("Play"));
        ArenaGame *game = app.game<ArenaGame>();
        arena::State state = game->stage()->state();
        state.step = state.lastStep;
        state.snakes[2].mass = 510;
        QVERIFY(!game->restore(fields::write(state)));
        QTRY_VERIFY(app.find("Play again"));
        QCOMPARE(app.round()->causeOfLoss(), "Mochi wins with 500");
    }

    void aDeathNamesItsCause()
    {
        TestApp app(Options{.game = "arena", .mode = "endless"});
        QVERIFY(app.tap("Play"));
        ArenaGame *game = app.game<ArenaGame>();
        arena::State state = game->stage()->state();
        state.snakes.resize(1);
        state.nemesis = {};
        state.snakes[0].head = {state.radius + 50, 0};
        QVERIFY(!game->restore(fields::write(state)));
        QTRY_VERIFY(app.find("You hit the wall"));
        QTRY_VERIFY(app.find("Place 1"));
    }

    void aRingNamesTheCauseAndNoWinner()
    {
        TestApp app(Options{.game = "arena", .mode = "ring", .seed = 1});
        QVERIFY(app.tap("Play"));
        ArenaGame *game = app.game<ArenaGame>();
        arena::State state = game->stage()->state();
        state.snakes[0].alive = false;
        state.snakes[0].age = arena::tuning.lostSteps;
        QVERIFY(!game->restore(fields::write(state)));
        QTRY_VERIFY(app.find("Play again"));
        QCOMPARE(app.round()->causeOfLoss(), "You hit the wall");
    }

    void theGoalFadesOverDangerAndFillsWithLength()
    {
        TestApp app(Options{.game = "arena", .seed = 1, .stage = 4}, {568, 320});
        QVERIFY(app.tap("Play"));
        ArenaGame *game = app.game<ArenaGame>();
        arena::State state = game->stage()->state();
        state.snakes.resize(2);
        state.snakes[0].mass = 60;
        state.snakes[1].mass = 210;
        state.food.clear();
        state.course.hazards = {{.radius = 9000}};
        state.snakes[0].gain(arena::Power::Ghost, 6000);
        QVERIFY(!game->restore(fields::write(state)));
        QCOMPARE(game->stage()->goalShare(), 0.25);
        const QQuickItem *goal = app.find("goalBar");
        QTRY_VERIFY(app.find("goalBacking")->opacity() < 0.5);
        QCOMPARE(goal->opacity(), 1.0);
    }

    void leftHandersGetTheMirrorImage()
    {
        TestApp app("arena");
        app.settings()->setLeftHanded(true);
        QVERIFY(app.tap("Play"));
        QVERIFY(TestApp::centreOf(app.find("Boost")).x()
                < TestApp::centreOf(app.find("Steer")).x());
    }

    void theMouseAndKeysSteerAndBoost()
    {
        TestApp app("arena");
        QVERIFY(app.tap("Play"));
        QTest::mousePress(app.window(), Qt::LeftButton, {}, {280, 320});
        QTRY_VERIFY(command(app).boost);
        QTest::mouseMove(app.window(), {180, 500});
        QTRY_COMPARE(heading(app), 90);
        QTest::mouseRelease(app.window(), Qt::LeftButton, {}, {180, 500});
        QTest::keyPress(app.window(), Qt::Key_Up);
        QTRY_COMPARE(heading(app), -90);
        QTest::keyRelease(app.window(), Qt::Key_Up);
        QTest::keyPress(app.window(), Qt::Key_Space);
        QTRY_VERIFY(command(app).boost);
        QCOMPARE(heading(app), -90);
    }
};

QTEST_MAIN(TestArenaView)
#include "ui/tst_arena.moc"
