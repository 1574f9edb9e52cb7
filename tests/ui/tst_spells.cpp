#include "games/spells/spellsgame.h"
#include "support/suite.h"
#include "support/testapp.h"

#include <QAbstractItemModelTester>

using enum Symbol;
using spells::Kind;
using spells::PinchSymbol;

class TestSpellsView : public QObject
{
    Q_OBJECT

    /// Starts a round in which these are the ghosts.
    static void haunt(TestApp &app, std::vector<spells::Ghost> ghosts)
    {
        auto *game = app.game<SpellsGame>();
        for (spells::Ghost &ghost : ghosts)
            ghost.walkMs = 60'000;
        if (!app.tap("Play") || game->restore(fields::write(spells::State{.ghosts = ghosts})))
            qFatal("The round did not start");
        game->present(1);
    }

    static void drawByMouse(TestApp &app, QPoint from, QPoint to)
    {
        QTest::mousePress(app.window(), Qt::LeftButton, {}, from);
        QTest::mouseMove(app.window(), (from + to) / 2 + QPoint(2, 2));
        QTest::mouseRelease(app.window(), Qt::LeftButton, {}, to);
    }

private slots:
    void theFirstLessonByMouse()
    {
        TestApp app("spells");
        const QAbstractItemModelTester tester(app.game<SpellsGame>()->ghosts());
        QVERIFY(app.tap("Play"));
        QTRY_VERIFY(app.find("lesson"));
        app.stroke({{100, 300}, {200, 300}, {100, 400}, {100, 300}, {220, 420}});
        QTRY_VERIFY(app.soundsPlayed().contains("spells/fizzle"));
        drawByMouse(app, {100, 500}, {260, 500});
        QTRY_COMPARE(app.round()->score(), 10);
    }

    void twoFingersDrawAtOnceAndACancelCastsNothing()
    {
        TestApp app("spells");
        haunt(app, {{Kind::Duet, {V, VLine, HLine}}});
        const spells::State &state = app.game<SpellsGame>()->state();

        app.press(0, {40, 300});
        app.press(1, {280, 300});
        app.move(0, {90, 400});
        app.move(1, {282, 360});
        app.move(0, {140, 300});
        app.move(1, {280, 420});
        app.release(0);
        app.release(1);
        QTRY_COMPARE(state.ghosts[0].queue.size(), 1U);

        app.press(0, {40, 300});
        app.move(0, {200, 300});
        app.cancelTouches();
        QTest::qWait(100);
        QCOMPARE(state.ghosts[0].queue.size(), 1U);
    }

    void aPairIsShownHowToDraw()
    {
        TestApp pair(Options{.game = "spells", .stage = 14});
        QVERIFY(pair.tap("Play"));
        QTRY_VERIFY(pair.find("lesson"));
        const SpellsGame *game = pair.game<SpellsGame>();
        QCOMPARE((std::vector{Symbol(game->lesson()), Symbol(game->otherLesson())}),
                 game->state().ghosts[0].queue);
    }

    void aMouseHasTimeForBothHalvesOfAPair()
    {
        TestApp app("spells");
        haunt(app, {{Kind::Duet, {HLine, VLine}}});
        const spells::State &state = app.game<SpellsGame>()->state();
        drawByMouse(app, {100, 500}, {260, 500});
        QTRY_COMPARE(state.ghosts[0].held, HLine);
        QVERIFY(state.ghosts[0].heldMs > spells::tuning.pairMs);
    }

    void aPinchIsMadeByFingersOrTheRightButtonAndDrawsNothing()
    {
        TestApp app("spells");
        haunt(app, {{Kind::Bubble, {PinchSymbol, PinchSymbol, V}}});
        const spells::State &state = app.game<SpellsGame>()->state();
        app.press(0, {40, 400});
        app.press(1, {320, 400});
        for (int in = 20; in <= 100; in += 20) {
            app.move(0, {40 + in, 400});
            app.move(1, {320 - in, 400});
        }
        app.release(0);
        app.release(1);
        QTRY_COMPARE(state.ghosts[0].queue.size(), 2U);
        QTest::qWait(400);
        QTest::mouseClick(app.window(), Qt::RightButton, {}, {180, 400});
        QTRY_COMPARE(state.ghosts[0].queue.size(), 1U);
        QCOMPARE(state.misses, 0);
    }

    void whatTheGhostsShowSettlesANearMiss()
    {
        for (const Symbol shown : {HLine, C}) {
            TestApp app("spells");
            haunt(app, {{.queue = {shown}}});
            const spells::State &state = app.game<SpellsGame>()->state();
            app.stroke({{100, 300}, {180, 360}, {260, 420}});
            QTRY_VERIFY(
                app.soundsPlayed().contains(shown == HLine ? "spells/hit" : "spells/fizzle"));
            QCOMPARE(state.misses, 0);
        }
    }

    void aTaleLeadsFromAWinToTheNextStage()
    {
        TestApp app("spells");
        QVERIFY(app.tap("Play"));
        Game *game = app.round()->game();
        while (game->outcome() == Outcome::Undecided)
            game->step(game->botInput(0));
        QVERIFY(app.tap("Next stage"));
        QTRY_VERIFY(app.find("talePicture"));
        QVERIFY(app.tap("Continue"));
        QTRY_COMPARE(app.round()->state(), Round::Playing);
        QCOMPARE(app.round()->journey()->stage(), 2);
    }
};

QTEST_MAIN(TestSpellsView)
#include "ui/tst_spells.moc"
