#include "core/statehash.h"
#include "games/spells/rules/bosses.h"
#include "games/spells/rules/players.h"
#include "games/spells/rules/tricks.h"
#include "games/spells/rules/waves.h"
#include "games/spells/stagehand.h"
#include "support/events.h"
#include "support/suite.h"

using namespace spells;
using enum Symbol;

class TestSpells : public QObject
{
    Q_OBJECT

    static Ghost ghost(std::vector<Symbol> queue, Kind kind = Kind::Wisp, int walkMs = 60'000)
    {
        return {.kind = kind, .queue = std::move(queue), .walkMs = walkMs};
    }

    static Events cast(Rules &rules, Symbol symbol, int flags = 0)
    {
        return rules.step(Input{.symbols = {int(symbol) | flags}});
    }

    static void wait(Rules &rules, int ms)
    {
        for (; ms > 0; ms -= tuning.stepMs)
            rules.step({});
    }

    static int lengthOf(const Rules &rules, int ghost)
    {
        return int(rules.state().ghosts.at(ghost).queue.size());
    }

    static Symbol frontOf(const Rules &rules, int ghost)
    {
        return rules.state().ghosts.at(ghost).queue.front();
    }

    static Rules fight(BossId boss, std::uint32_t seed = 1)
    {
        State state{
            .random = Random(seed), .chapter = int(boss), .script = {.waves = {{{{Kind::Boss}}}}}};
        beginWave(state);
        Rules rules(state);
        wait(rules, tuning.heraldMs);
        return rules;
    }

private slots:
    void aStrokeTakesItsSymbolFromTheFrontOfEveryQueue()
    {
        Rules rules(State{.ghosts = {ghost({V}), ghost({V, C}), ghost({C, V})}});
        QCOMPARE(amountOf(cast(rules, V), EventId::Hit), 2);
        QCOMPARE(lengthOf(rules, 0), 0);
        QCOMPARE(lengthOf(rules, 1), 1);
        QCOMPARE(lengthOf(rules, 2), 2);
        QCOMPARE(rules.state().combo, 1);
        QCOMPARE(rules.score(), 40);
    }

    void aWrongSymbolCostsTheComboAndStaysTheWand()
    {
        Rules rules(State{.ghosts = {ghost({V, C})}, .combo = 4});
        QVERIFY(has(cast(rules, None), EventId::Fizzled));
        QCOMPARE(rules.state().combo, 4);

        QVERIFY(has(cast(rules, HLine), EventId::Missed));
        QCOMPARE(rules.state().combo, 0);
        QVERIFY(has(cast(rules, V), EventId::Fizzled));
        wait(rules, tuning.recoilMs);
        QVERIFY(has(cast(rules, V), EventId::Hit));

        cast(rules, HLine);
        QVERIFY(rules.state().recoilMs > tuning.recoilMs);
        QCOMPARE(rules.state().hearts, tuning.hearts);
    }

    void aStrokeMeantForAGhostThatHasJustArrivedIsForgiven()
    {
        Rules rules(State{.ghosts = {ghost({V}, Kind::Wisp, 100), ghost({C})}});
        wait(rules, 200);
        QVERIFY(has(cast(rules, V), EventId::Fizzled));
        QCOMPARE(rules.state().misses, 0);
    }

    void anArrivalCostsAHeartAndDrivesTheRestBack()
    {
        const Ghost near = ghost({V}, Kind::Wisp, 1000);
        Rules rules(State{.ghosts = {near, near}, .combo = 4});
        wait(rules, 1500);
        QCOMPARE(rules.state().hearts, 4);
        QCOMPARE(rules.state().combo, 0);
        wait(rules, 120'000);
        QCOMPARE(rules.outcome(), Outcome::Lost);
    }

    void waitingTillTheLastMomentPays()
    {
        Rules early(State{.ghosts = {ghost({V}, Kind::Wisp, 3000)}});
        Rules late = early;
        cast(early, V);
        wait(late, 2500);
        QVERIFY(has(cast(late, V), EventId::CloseCall));
        QVERIFY(late.score() > 2 * early.score());
    }

    void lightningAndHeartsWorkOnlyWhenOffered()
    {
        Rules rules(State{.ghosts = {ghost({V, C, V}), ghost({C}, Kind::Fairy)},
                          .lightningMs = 500,
                          .heartMs = 500,
                          .hearts = 2});
        QCOMPARE(amountOf(cast(rules, Z), EventId::Lightning), 1);
        QCOMPARE(lengthOf(rules, 0), 1);
        QVERIFY(has(cast(rules, Circle), EventId::Healed));
        QCOMPARE(rules.state().hearts, 3);
        for (const Symbol symbol : {Z, Circle}) {
            Rules again = rules;
            QVERIFY(has(cast(again, symbol), EventId::Missed));
        }
    }

    void aTwinSplitsAndABruteFallsBack()
    {
        Rules rules(State{.ghosts = {ghost({V}, Kind::Twin), ghost({V, C}, Kind::Brute)}});
        cast(rules, V);
        QCOMPARE(std::ranges::count_if(rules.state().ghosts, &Ghost::haunting), 3);
        QVERIFY(rules.state().ghosts[1].msToArrival() > 60'000);
    }

    void aShieldBlocksButKeepsTheCombo()
    {
        Rules rules(State{.ghosts = {ghost({V}, Kind::Knight)}, .combo = 3});
        QVERIFY(has(cast(rules, V), EventId::Blocked));
        QCOMPARE(rules.state().combo, 3);
        wait(rules, rules.state().strokes(tuning.shieldStrokes));
        QVERIFY(has(cast(rules, V), EventId::Banished));
    }

    void aWardenShieldsTheRestUntilItGoes()
    {
        Rules rules(State{.ghosts = {ghost({V}, Kind::Warden), ghost({V})}});
        QCOMPARE(amountOf(cast(rules, V), EventId::Hit), 1);
        QCOMPARE(lengthOf(rules, 1), 1);
        QVERIFY(has(cast(rules, V), EventId::Banished));
    }

    void aJestersOldSymbolCountsOnlyForAMoment()
    {
        Rules rules(State{.ghosts = {ghost({V}, Kind::Jester)}});
        wait(rules, rules.state().strokes(tuning.jesterStrokes));
        QVERIFY(frontOf(rules, 0) != V);
        Rules late = rules;
        QVERIFY(has(cast(rules, V), EventId::Hit));
        wait(late, tuning.graceMs);
        QVERIFY(has(cast(late, V), EventId::Missed));
    }

    void loversMustFallTogether()
    {
        State state{.ghosts = {ghost({V}, Kind::Lover), ghost({C}, Kind::Lover)}};
        state.ghosts[0].partner = 1;
        Rules rules(state);
        QVERIFY(!has(cast(rules, V), EventId::Banished));
        Rules slow = rules;
        cast(rules, C);
        QCOMPARE(rules.state().banished, 2);

        wait(slow, state.strokes(tuning.swoonStrokes));
        cast(slow, C);
        QCOMPARE(slow.state().banished, 0);
    }

    void aFairyPaysIfSparedAndHurtsIfStruck()
    {
        Rules spared(State{.ghosts = {ghost({V}, Kind::Fairy, 1000), ghost({C})}});
        Rules struck = spared;
        wait(spared, 1000);
        QVERIFY(spared.score() > 0);
        QCOMPARE(spared.state().hearts, 5);
        cast(struck, V);
        QCOMPARE(struck.score(), 0);
        QCOMPARE(struck.state().hearts, 4);
    }

    void shadesAndPeekersHideTheirQueues()
    {
        Rules rules(State{.ghosts = {ghost({V, C}, Kind::Shade), ghost({C, V}, Kind::Peeker)}});
        const State &state = rules.state();
        QCOMPARE(shownOf(state, state.ghosts[0]), 1);
        QCOMPARE(shownOf(state, state.ghosts[1]), 2);
        wait(rules, state.strokes(tuning.peekStrokes + 1));
        QCOMPARE(shownOf(state, state.ghosts[1]), 0);
        cast(rules, HLine);
        QCOMPARE(shownOf(state, state.ghosts[1]), 2);
    }

    void aPumpkinStrikesTheRestAndAWitchLengthensThem()
    {
        Rules rules(
            State{.ghosts = {ghost({V}, Kind::Pumpkin), ghost({C}, Kind::Witch), ghost({C, V})}});
        wait(rules, rules.state().strokes(tuning.hexStrokes));
        QCOMPARE(lengthOf(rules, 2), 3);
        cast(rules, V);
        QCOMPARE(lengthOf(rules, 1), 0);
        QCOMPARE(lengthOf(rules, 2), 1);
    }

    void aSleeperWaitsUntilItIsHitOrAlone()
    {
        State state{.ghosts = {ghost({V, C}, Kind::Sleeper), ghost({C})}};
        state.ghosts[0].resting = true;
        for (const Symbol symbol : {V, C}) {
            Rules rules(state);
            wait(rules, 5000);
            QCOMPARE(rules.state().ghosts[0].ageMs, 0);
            cast(rules, symbol);
            rules.step({});
            QVERIFY(rules.state().ghosts[0].msToArrival() < 10'000);
        }
    }

    void aPairMustComeTogetherUnlessOneHandDrawsIt()
    {
        const auto isBanished = [](int apartMs, int flags, Difficulty difficulty) {
            Rules rules(State{.difficulty = difficulty, .ghosts = {ghost({V, C}, Kind::Duet)}});
            cast(rules, C, flags);
            wait(rules, apartMs);
            return has(cast(rules, V, flags), EventId::Banished);
        };
        QVERIFY(isBanished(300, 0, Difficulty::Normal));
        QVERIFY(!isBanished(1500, 0, Difficulty::Normal));
        QVERIFY(isBanished(1500, OneHanded, Difficulty::Normal));
        QVERIFY(isBanished(1500, 0, Difficulty::Easy));
    }

    void theGravediggerHidesBehindHisDead()
    {
        Rules rules = fight(BossId::Gravedigger);
        for (int shown = shownOf(rules.state(), rules.state().ghosts[0]); shown > 0; --shown)
            QVERIFY(has(cast(rules, frontOf(rules, 0)), EventId::Hit));
        QVERIFY(isEscorted(rules.state()));
        const int left = lengthOf(rules, 0);
        cast(rules, frontOf(rules, 0));
        QCOMPARE(lengthOf(rules, 0), left);
    }

    void noShieldIsHeldUpByAGhostThatCannotBeSeen()
    {
        for (int boss = 1; boss <= tuning.chapters; ++boss) {
            Rules rules = fight(BossId(boss));
            const State &state = rules.state();
            while (rules.outcome() == Outcome::Undecided) {
                rules.step(botInput(rules));
                QVERIFY(!isWarded(state, state.ghosts[0])
                        || std::any_of(state.ghosts.begin() + 1, state.ghosts.end(), isSeen));
            }
        }
    }

    void onlyItsAcornsHurtTheOak()
    {
        Rules rules = fight(BossId::Oak);
        const int whole = lengthOf(rules, 0);
        cast(rules, frontOf(rules, 0));
        QCOMPARE(lengthOf(rules, 0), whole);
        wait(rules, 2000);
        cast(rules, frontOf(rules, 1));
        QVERIFY(lengthOf(rules, 0) < whole);
    }

    void theIronTwinsWantPairsAndTheBogKingAPinch()
    {
        Rules twins = fight(BossId::IronTwins);
        const std::vector<Symbol> queue = twins.state().ghosts[0].queue;
        QVERIFY(has(cast(twins, queue[0]), EventId::HalfPair));
        cast(twins, queue[1]);
        QCOMPARE(lengthOf(twins, 0), int(queue.size()) - 2);

        Rules king = fight(BossId::BogKing);
        wait(king, 1000);
        while (frontOf(king, 0) != PinchSymbol)
            cast(king, frontOf(king, 0));
        cast(king, PinchSymbol);
        QVERIFY(king.state().ghosts[0].ageMs <= tuning.stepMs);
    }

    void theEclipseCanBeHitOnlyInTheDark()
    {
        Rules rules = fight(BossId::Eclipse);
        Rules hasty = rules;
        QVERIFY(has(cast(hasty, frontOf(hasty, 0)), EventId::Blocked));
        while (shownOf(rules.state(), rules.state().ghosts[0]) > 0)
            rules.step({});
        QVERIFY(has(cast(rules, frontOf(rules, 0)), EventId::Hit));
    }

    void everyBossFallsAfterThreePhases()
    {
        for (int boss = 1; boss <= tuning.chapters; ++boss) {
            Rules rules = fight(BossId(boss), boss);
            int rages = 0;
            while (rules.outcome() == Outcome::Undecided)
                rages += has(rules.step(botInput(rules)), EventId::BossRaged);
            QCOMPARE(rules.outcome(), Outcome::Won);
            QCOMPARE(rages, 2);
        }
    }

    void aLessonWaitsAndCannotHurt()
    {
        Rules rules(State{.chapter = 1, .script = {.waves = {{{{}}, Caret}}}});
        wait(rules, 60'000);
        QCOMPARE(rules.state().hearts, 5);
        QVERIFY(has(cast(rules, V), EventId::Missed));
        QCOMPARE(rules.state().misses, 0);
        QVERIFY(rules.state().elapsedMs - rules.state().learningMs <= tuning.openingMs);
        QVERIFY(has(cast(rules, Caret), EventId::Banished));
    }

    void aCrowdDoesNotDependOnHowEarlierOnesWent()
    {
        Rules played(State{.random = Random(3)});
        for (int wave = 1; wave <= 25; ++wave) {
            while (played.state().wave < wave && played.outcome() == Outcome::Undecided)
                played.step(botInput(played));
            State untouched{.random = Random(3), .wave = wave - 1, .hearts = 1};
            beginWave(untouched);
            QCOMPARE(stateHash(played.state().ghosts), stateHash(untouched.ghosts));
        }
    }

    void anyStrokesLeaveAValidStateThatComesToAnEnd()
    {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Random hand(seed);
            Rules rules(State{.random = Random(seed), .wave = int(seed)});
            while (rules.outcome() == Outcome::Undecided) {
                Input input = botInput(rules);
                if (hand.chance(0.004F))
                    input.symbols.push_back(hand.below(256));
                rules.step(input);
                QVERIFY(rules.state().isValid());
                QVERIFY(rules.state().elapsedMs < 1'800'000);
            }
        }
    }

    /// Entrances and shoves take a moment, so a share is asked for.
    void symbolsStayInTheFieldAndClearOfEachOther()
    {
        for (const QRectF field : {QRectF(0, 0, 380, 680), QRectF(0, 0, 640, 320)}) {
            Rules rules(State{.random = Random(2), .wave = 10});
            const State &state = rules.state();
            Stagehand stagehand;
            stagehand.field = field;
            int seen = 0;
            int spoilt = 0;
            while (state.wave < 30 && rules.outcome() == Outcome::Undecided) {
                rules.step(botInput(rules));
                stagehand.arrange(state, tuning.stepMs);
                const auto plateOf = [&](int ghost) {
                    QRectF plate = stagehand.boxOf(state, ghost).adjusted(4, 4, -4, 0);
                    plate.setHeight(34);
                    return state.ghosts[ghost].haunting() ? plate : QRectF();
                };
                for (int i = 0; i < std::ssize(state.ghosts); ++i) {
                    if (!state.ghosts[i].haunting() || state.ghosts[i].ageMs < 200)
                        continue;
                    bool clear = field.contains(plateOf(i));
                    for (int j = 0; j < i; ++j)
                        clear = clear && !plateOf(i).intersects(plateOf(j));
                    ++seen;
                    spoilt += !clear;
                }
            }
            QVERIFY2(seen > 40'000 && spoilt < seen / 500,
                     qPrintable(QString("%1 of %2").arg(spoilt).arg(seen)));
        }
    }
};

QTEST_GUILESS_MAIN(TestSpells)
#include "games/tst_spells.moc"
