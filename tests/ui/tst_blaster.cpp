#include "games/blaster/blastergame.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/testapp.h"

#include <QAbstractItemModelTester>

class TestBlasterView : public QObject
{
    Q_OBJECT

    static const blaster::State &state(const TestApp &app)
    {
        return app.game<BlasterGame>()->state();
    }

private slots:
    void twoThumbsMoveAndAimAndAThirdBombs()
    {
        TestApp app("blaster", {640, 360});
        app.settings()->setReducedMotion(true);
        QCOMPARE(app.sound()->music(), "shell/music");
        QVERIFY(app.tap("Play"));
        QCOMPARE(app.sound()->music(), "blaster/world-1");
        app.press(0, {120, 250});
        app.press(1, {480, 250});
        app.move(0, {20, 250});
        app.move(1, {480, 330});
        QTRY_COMPARE(state(app).player.velocity.x, -220.0F);
        QTRY_COMPARE(state(app).aim.y, 1.0F);
        app.tap(TestApp::centreOf(app.find("Bomb")));
        QTRY_COMPARE(state(app).bombs, 0);
        QTest::qWait(50);
        QVERIFY(!app.find("flash"));
        QCOMPARE(state(app).player.velocity.x, -220.0F);
        app.release(0);
        app.release(1);
    }

    void aThumbThatLandsAsTheRoundBeginsHoldsTheStick()
    {
        TestApp app("blaster", {390, 844});
        QTRY_VERIFY(app.find("Aim myself"));
        // Where a picker of the fading panel is.
        const QPoint place = TestApp::centreOf(app.find("Aim myself"));
        QVERIFY(app.tap("Play"));
        app.press(0, place);
        app.move(0, place - QPoint(0, 100));
        QTRY_COMPARE(state(app).player.velocity.x, 220.0F);
        app.release(0);
    }

    void captionsKeepClearOfTheShip()
    {
        TestApp app("blaster", {844, 390});
        QVERIFY(app.tap("Play"));
        QQuickItem *cues = app.find("cues");
        QVERIFY(cues);
        QPointF at;
        QVERIFY(QMetaObject::invokeMethod(cues, "locate", Q_RETURN_ARG(QPointF, at),
                                          Q_ARG(QPointF, QPointF(500, 300))));
        QVERIFY(at.y() < TestApp::centreOf(app.find("field")).y() - 40);
    }

    void aWidePhoneGivesTheFieldItsWholeHeight()
    {
        TestApp app("blaster", {844, 390});
        QVERIFY(app.tap("Play"));
        QVERIFY(app.find("field")->property("shownSize").toSizeF().height() > 370);
    }

    void inPortraitTheSticksRestBelowTheField()
    {
        TestApp app("blaster", {390, 844});
        QVERIFY(app.tap("Play"));
        QTRY_VERIFY(app.find("Move"));
        const QQuickItem *stick = app.find("Move");
        const QQuickItem *field = app.find("field");
        const qreal top = stick->mapToScene(stick->property("home").toPointF()).y()
            - stick->property("baseRadius").toReal();
        QVERIFY(top >= field->mapToScene({0, field->height()}).y());
    }

    void theFloorSettlesAfterAnyNumberOfBlasts()
    {
        blaster::Fabric floor;
        const auto bend = [&] {
            float most = 0;
            floor.forEachThread(
                [&](auto from, auto) { most = std::max(most, from.shift.length()); });
            return most;
        };
        Random random(1);
        for (int step = 0; step < 600; ++step) {
            for (int blast = 0; blast < 20; ++blast)
                floor.push({random.between(-500, 1500), random.between(-500, 1100)}, 520, 1000);
            floor.step();
        }
        QVERIFY(bend() > 10);
        for (int step = 0; step < 600; ++step)
            floor.step();
        QVERIFY(bend() < 0.5F);
    }

    void inPortraitKeysAndMouseFollowTheScreen()
    {
        TestApp app("blaster");
        app.key(Qt::Key_Return);
        QTest::mouseMove(app.window(), {340, 320});
        QTRY_VERIFY(state(app).aim.y > 0.95F);
        QTest::keyPress(app.window(), Qt::Key_W);
        QTest::keyPress(app.window(), Qt::Key_S);
        QTest::keyRelease(app.window(), Qt::Key_S);
        QTRY_COMPARE(state(app).player.velocity.x, 220.0F);
    }

    void aPurchaseLastsButNotIntoTheDailyRound()
    {
        const QTemporaryDir saves;
        writeFile(saves.filePath("profile.json"),
                  "{\"version\": 1, \"progress\": {\"blaster\": {\"coins\": 110}}}");
        {
            TestApp app("blaster", {360, 640}, saves.path());
            const QAbstractItemModelTester tester(app.game<BlasterGame>()->shop());
            QVERIFY(app.tap("Shop"));
            QVERIFY(app.tap("Buy Extra life for 100"));
            QVERIFY(!app.find("Buy Faster fire for 15"));
            QVERIFY(app.tap("Back"));
            QVERIFY(app.tap("Help") && app.tap("Enemies"));
            const QStringList enemies = BlasterGame::galleryLines();
            QVERIFY(app.find(enemies.first()) && !app.find(enemies.last()));
            QVERIFY(app.tap("Previous"));
            QVERIFY(!app.find(enemies.first()) && app.find(enemies.last()));
            app.key(Qt::Key_Escape);
            QTRY_VERIFY(app.find("Play"));
        }
        TestApp app("blaster", {360, 640}, saves.path());
        QCOMPARE(app.game<BlasterGame>()->shop()->coins(), 10);
        QCOMPARE(state(app).lives, 4);
        app.round()->menu()->pick(0, 5);
        QCOMPARE(app.round()->menu()->mode().id, "daily");
        QCOMPARE(state(app).lives, 3);
    }

    void theShopIsOneTapFromAResultAndItsShipFliesNext()
    {
        const QTemporaryDir saves;
        writeFile(saves.filePath("profile.json"),
                  R"({"version": 2, "progress": {"blaster": {"coins": 200}}})");
        TestApp app("blaster", {360, 640}, saves.path());
        QVERIFY(app.tap("Play"));
        QVERIFY(!app.game<BlasterGame>()->restore(fields::write(
            blaster::State{.level = 1, .lives = 0, .killer = blaster::Kind::Orange})));
        QTRY_VERIFY(app.find("Hit by: Wasp"));
        QVERIFY(app.tap("Shop") && app.tap("Ships") && app.tap("Buy Needle for 200"));
        QVERIFY(app.find("Use Arrow"));
        QVERIFY(app.tap("Back") && app.tap("Try again"));
        QCOMPARE(blaster::Ship(state(app).upgrades.ship), blaster::Ship::Needle);
    }

    void theDemoFollowsTheChoiceOfAim()
    {
        TestApp app("blaster");
        QVERIFY(app.tap("Auto-aim"));
        QTRY_VERIFY(app.find("One thumb moves, and flees the red Shade. The gun aims by itself."));
        QVERIFY(app.tap("Aim myself"));
        QTRY_VERIFY(app.find("One thumb moves, the other aims. The gun fires by itself."));
    }

    void aLossReadsAsALossEvenWithARecord()
    {
        const QTemporaryDir saves;
        writeFile(saves.filePath("profile.json"),
                  R"({"version": 1, "scores": {"blaster/levels/1": [{"points": 10}]}})");
        TestApp app("blaster", {360, 640}, saves.path());
        QVERIFY(app.tap("Play"));
        QVERIFY(!app.game<BlasterGame>()->restore(
            fields::write(blaster::State{.level = 1, .lives = 0, .score = 50})));
        QTRY_VERIFY(app.find("Stage failed"));
        QVERIFY(app.find("Try again") && app.find("New record!"));
        QCOMPARE(app.soundsPlayed().last(), "shell/over");
    }

    void aVictoryPaysAndLeadsToTheNextLevel()
    {
        TestApp app("blaster");
        QVERIFY(app.tap("Play"));
        BlasterGame *game = app.game<BlasterGame>();
        while (game->outcome() == Outcome::Undecided)
            game->step(game->botInput(0));
        QTRY_VERIFY(game->shop()->coins() > 0);
        QTRY_VERIFY(app.find(QStringLiteral("Coins +%1").arg(game->shop()->coins())));
        QVERIFY(app.tap("Next stage"));
        QCOMPARE(state(app).level, 2);
        QCOMPARE(app.round()->state(), Round::Playing);
        QVERIFY(game->shop()->coins() >= 15);
    }
};

QTEST_MAIN(TestBlasterView)
#include "ui/tst_blaster.moc"
