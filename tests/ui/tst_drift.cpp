#include "games/drift/driftgame.h"
#include "games/drift/layoutfile.h"
#include "support/suite.h"
#include "support/testapp.h"
#include "support/testround.h"

class TestDriftView : public QObject
{
    Q_OBJECT

private slots:
    void theStickPointsAndThrustsWhileTheButtonFires()
    {
        TestApp app("drift", {640, 360});
        const drift::State &state = app.game<DriftGame>()->state();
        QVERIFY(app.tap("Play"));
        app.press(0, {120, 200});
        app.press(1, {560, 300});
        app.move(0, {120, 230});
        QTRY_COMPARE(qRound(degrees(state.heading)), 90);
        QVERIFY(!state.thrusting && app.soundsPlayed().contains("drift/fire"));
        app.move(0, {120, 280});
        QTRY_VERIFY(state.thrusting);
        app.release(0);
        app.release(1);
        QVERIFY(app.tap("Teleport"));
        QTRY_VERIFY(app.soundsPlayed().contains("drift/jump"));
    }

    void afterAClickTheShipFacesTheMouseUntilAKeyTurnsIt()
    {
        TestApp app("drift", {640, 384});
        const drift::State &state = app.game<DriftGame>()->state();
        app.key(Qt::Key_Return);
        QQuickItem *field = app.find("field");
        QPointF ship;
        QMetaObject::invokeMethod(field, "seen", Q_RETURN_ARG(QPointF, ship),
                                  Q_ARG(QPointF, app.game<DriftGame>()->ship()));
        const QPoint below = field->parentItem()->mapToScene(ship).toPoint() + QPoint(0, 140);
        QTest::mouseClick(app.window(), Qt::LeftButton, {}, below);
        QTRY_COMPARE(qRound(degrees(state.heading)), 90);
        QVERIFY(!state.thrusting && state.shots == 1);

        QTest::keyPress(app.window(), Qt::Key_Left);
        QTRY_VERIFY(degrees(state.heading) < 45);
        QTest::keyRelease(app.window(), Qt::Key_Left);
        const int released = state.step;
        QTRY_VERIFY(state.step > released + 20);
        QVERIFY(degrees(state.heading) < 45);

        QTest::mousePress(app.window(), Qt::RightButton, {}, below);
        QTRY_VERIFY(state.thrusting);
        QTest::mouseRelease(app.window(), Qt::RightButton, {}, below);
        QTRY_VERIFY(!state.thrusting);
    }

    void theFlameShowsBeforeAStepHasTakenTheKey()
    {
        TestRound test("drift", std::make_unique<DriftGame>());
        const auto *game = qobject_cast<DriftGame *>(test.round.game());
        test.round.play();
        test.round.controls()->add(Action::Up, Edge::Press, test.now);
        test.frame(Duration(1));
        QVERIFY(game->thrusting() && !game->state().thrusting);
    }

    void aPickupSaysWhatItIsAndShowsHowLongItLasts()
    {
        TestApp app("drift");
        QVERIFY(app.tap("Play"));
        drift::State state{.shieldFor = 0};
        state.things = {{drift::Thing::TripleFire, state.ship}, {drift::Thing::Pebble, {{50, 50}}}};
        QVERIFY(!app.game<DriftGame>()->restore(fields::write(state)));
        const auto named = [&] {
            return std::ranges::count_if(app.liveItems(), [](const QQuickItem *item) {
                return item->inherits("QQuickText") && item->property("text") == "Triple fire";
            });
        };
        // By a caption, which soon goes, and beside the gauge.
        QTRY_COMPARE(named(), 2);
        QTRY_COMPARE(named(), 1);
    }

    void theThumbsStandClearOfTheField()
    {
        for (const QSize size : {QSize(568, 320), {844, 390}, {320, 568}, {390, 844}, {800, 600}}) {
            TestApp app("drift", size);
            QVERIFY(app.tap("Play"));
            QTRY_VERIFY(app.find("Fire"));
            const QQuickItem *frame = app.find("field")->parentItem();
            const QRectF field = frame->mapRectToScene(frame->boundingRect());
            QVERIFY(std::max(field.width(), field.height())
                    > 0.6 * std::max(size.width(), size.height()));
            for (const char *name : {"Steer", "Fire", "Teleport"}) {
                const QQuickItem *control = app.find(name);
                const qreal radius = control->property("baseRadius").toReal()
                    + control->property("size").toReal() / 2;
                const QPointF home = control->mapToScene(control->property("home").toPointF());
                QVERIFY2(radius > 20
                             && !field.adjusted(-radius, -radius, radius, radius).contains(home),
                         name);
            }
        }
    }

    void aLossNamesItsCauseAndHowFarItGot()
    {
        TestApp app("drift");
        QVERIFY(app.tap("Play"));
        auto *game = app.game<DriftGame>();
        drift::State state = game->state();
        state.done = 3;
        state.ship = {{800, 100}};
        state.clock = 60;
        state.briefFor = 0;
        QVERIFY(!game->restore(fields::write(state)));
        QCOMPARE(game->goal(), "Gates 3/6");
        QTRY_COMPARE(app.round()->state(), Round::Over);
        QCOMPARE(game->causeOfLoss(), "Time ran out");
        QCOMPARE(game->goalShare(), 0.5);
    }

    void theBriefingGoesAtTheFirstTouchAndProgressNamesThePart()
    {
        TestApp app("drift", {568, 320});
        QVERIFY(app.tap("Play"));
        auto *game = app.game<DriftGame>();
        QTRY_VERIFY(app.find("banner"));
        QCOMPARE(game->state().step, 0);
        const QQuickItem *frame = app.find("field")->parentItem();
        QVERIFY(frame->width() * frame->height() > 0.54 * 568 * 320);
        QVERIFY(app.tap("Teleport"));
        QTRY_VERIFY(game->state().step > 0 && !app.find("banner"));

        drift::State state = game->state();
        state.layout.tasks.push_back({.kind = drift::Task::Survive});
        QVERIFY(!game->restore(fields::write(state)));
        QTRY_VERIFY(app.find("Part 1 of 2"));
        QVERIFY(!game->restore(fields::write(drift::State{.wave = 7})));
        QTRY_VERIFY(app.find("Wave 7"));
    }

    void theBriefingHidesNeitherTheShipNorTheGoal()
    {
        for (const QSize size : {QSize(568, 320), {844, 390}, {320, 568}}) {
            TestApp app("drift", size);
            QVERIFY(app.tap("Play"));
            auto *game = app.game<DriftGame>();
            QTRY_VERIFY(app.find("banner"));
            QQuickItem *banner = app.find("banner");
            QQuickItem *field = app.find("field");
            const auto seen = [&](QPointF place) {
                QMetaObject::invokeMethod(field, "seen", Q_RETURN_ARG(QPointF, place),
                                          Q_ARG(QPointF, place));
                return field->parentItem()->mapToScene(place);
            };
            for (const Stage &stage : game->readJourney().stages) {
                const drift::Rules rules(drift::readLayout(stage.file), 1);
                QVERIFY(!game->restore(fields::write(rules.state())));
                emit game->presented();
                const QRectF plate = banner->mapRectToScene(
                    {0, -8, banner->width(), banner->property("depth").toReal()});
                for (const QVariant &landmark : game->landmarks())
                    QVERIFY2(!plate.intersects(QRectF(seen(landmark.toRectF().topLeft()),
                                                      seen(landmark.toRectF().bottomRight()))
                                                   .normalized()
                                                   .adjusted(8, 8, -8, -8)),
                             qPrintable(stage.name));
            }
        }
    }

    void keysKeepTheirMeaningWhenTheFieldIsTurned()
    {
        TestApp app("drift");
        const drift::State &state = app.game<DriftGame>()->state();
        app.key(Qt::Key_Return);
        QTest::keyPress(app.window(), Qt::Key_Up);
        QTest::keyPress(app.window(), Qt::Key_Right);
        QTRY_VERIFY(state.heading > 0);
        QTest::keyRelease(app.window(), Qt::Key_Right);
        QTest::qWait(50);
        QVERIFY(state.thrusting);
    }
};

QTEST_MAIN(TestDriftView)
#include "ui/tst_drift.moc"
