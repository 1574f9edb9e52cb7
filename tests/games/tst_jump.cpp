#include "core/statehash.h"
#include "games/jump/coursefile.h"
#include "games/jump/framing.h"
#include "games/jump/pose.h"
#include "games/jump/rules/endless.h"
#include "games/jump/rules/players.h"
#include "support/events.h"
#include "support/suite.h"

#include <set>

using namespace jump;
using namespace std::chrono_literals;

class TestJump : public QObject
{
    Q_OBJECT

    static constexpr int Box = 0;
    static constexpr int Cylinder = 5;

    static Input holding(std::vector<Edge> edges = {})
    {
        return {.held = 1U << int(Action::Primary), .edges = std::move(edges)};
    }

    static void wait(Rules &rules, int ms, const Input &input = {})
    {
        for (int time = 0; time < ms; time += tuning.stepMs)
            rules.step(input);
    }

    static void takeOff(Rules &rules, std::chrono::microseconds hold)
    {
        rules.step(holding({{Action::Primary, Edge::Press}}));
        rules.step(Input{.edges = {{Action::Primary, Edge::Release, hold}}});
    }

    static Events leap(Rules &rules, std::chrono::microseconds hold)
    {
        takeOff(rules, hold);
        wait(rules, tuning.flightMs - tuning.stepMs);
        return rules.step({});
    }

    /// On a box, with the target at `centre`.
    static Rules facing(Vec2 centre, int design = Box, Vec2 position = {})
    {
        return Rules(State{.blocks = {{{}, 70, Box}, {centre, 70, design}}, .position = position});
    }

    static std::chrono::microseconds holdFor(float units)
    {
        return std::chrono::microseconds(std::lround(units / 300 * 1e6F));
    }

    /// The first of these is 230 units away by default, and a plain block ends the course.
    static Rules on(std::vector<Plan> plans, int chaseMs = 0)
    {
        plans.resize(plans.size() + 2);
        const Course course{.blocks = plans, .chaseMs = chaseMs};
        [&] { QVERIFY(course.isValid()); }();
        return {course, 1};
    }

    /// At the first moment when the centre can be reached, and on to the end of any slide.
    static Events leapWell(Rules &rules, float beyond = 0)
    {
        const auto centreIsOpen = [&state = rules.state()] {
            const Block landing = state.target().after(float(tuning.flightMs + 2 * tuning.stepMs));
            const Vec2 way = (landing.centre - state.position).unit();
            return landing.isSolid() && std::abs(cross(landing.place() - landing.centre, way)) < 5
                && std::abs(state.target().wind() - state.target().after(10).wind()) < 0.01;
        };
        for (int step = 0; step < 2000 && !centreIsOpen(); ++step)
            rules.step({});
        Events events = leap(rules, perfectHold(rules.state()) + holdFor(beyond));
        while (rules.state().phase == Phase::Sliding)
            events = rules.step({});
        return events;
    }

    static std::optional<Miss> missOf(const Rules &rules)
    {
        return rules.state().fallen() ? std::optional(rules.state().miss) : std::nullopt;
    }

private slots:
    void distanceIsLinearInTheHoldUpToACap()
    {
        for (const auto &[hold, units] :
             {std::pair{100ms, 30}, {1000ms, 300}, {3000ms, 900}, {9000ms, 900}}) {
            Rules rules = facing({300, 0});
            takeOff(rules, hold);
            QCOMPARE(rules.state().landing.x, float(units));
        }
    }

    void aCancelOrAVanishedFingerDropsTheCharge()
    {
        for (const Input &end : {Input{.edges = {{Action::Primary, Edge::Cancel}}}, Input{}}) {
            Rules rules = facing({300, 0});
            QVERIFY(
                has(rules.step(holding({{Action::Primary, Edge::Press}})), EventId::ChargeBegan));
            const Events events = rules.step(end);
            QVERIFY(has(events, EventId::ChargeEnded) && !has(events, EventId::Jumped));
            QCOMPARE(rules.state().phase, Phase::Standing);
        }
    }

    void aPressInTheAirChargesFromTheLanding()
    {
        Rules rules = facing({300, 0});
        takeOff(rules, 0ms);
        wait(rules, 295);
        rules.step(holding({{Action::Primary, Edge::Press}}));
        wait(rules, 700, holding());
        rules.step(Input{.edges = {{Action::Primary, Edge::Release, 700ms}}});
        QCOMPARE(rules.state().landing.x, 150.0F);
    }

    void chargingSquashesAndSinks()
    {
        Rules rules = facing({300, 0});
        rules.step(holding({{Action::Primary, Edge::Press}}));
        wait(rules, 500, holding());
        const Pose early = poseOf(rules.state());
        QVERIFY(early.squash < 0.9 && early.squash > 0.5 && early.sink > 0);
        wait(rules, 2500, holding());
        QCOMPARE(poseOf(rules.state()).squash, 0.5F);
    }

    void theFlightIsAParabolaWithOneSomersault()
    {
        for (const auto &[target, turn] :
             {std::pair{Vec2{300, 0}, 360.0F}, {Vec2{0, 300}, -360.0F}}) {
            Rules rules = facing(target);
            takeOff(rules, 1s);
            for (const float t : {0.0F, 0.25F, 0.5F, 1.0F}) {
                const Pose pose = poseOf(rules.state(), 500 * t);
                QVERIFY(distance(pose.position, project(target * t)) < 0.01);
                QVERIFY(std::abs(pose.height - 4 * t * (1 - t) * FlightHeight) < 0.01);
            }
            QCOMPARE(poseOf(rules.state(), 500).somersault, turn);
            QCOMPARE(std::abs(project(target).y / project(target).x), 0.556F);
        }
    }

    void itAimsAtTheCentreFromAnywhere()
    {
        Rules rules = facing({300, 0}, Box, {-20, 60});
        QCOMPARE(amountOf(leap(rules, perfectHold(rules.state())), EventId::Landed), 2);
        QVERIFY(rules.state().position.length() < 0.01);
    }

    void landingIsJudgedByTheTopFace()
    {
        const Vec2 corner{60, 60};
        QVERIFY((Block{{}, 70, Box}.outside(corner) < 0));
        QVERIFY((Block{{}, 70, Cylinder}.outside(corner) > 0));
        for (const auto &[units, points] :
             {std::pair{0, 0}, {69, 0}, {231, 1}, {280, 1}, {290, 2}, {369, 1}}) {
            Rules rules = facing({300, 0});
            const Events events = leap(rules, holdFor(float(units)));
            QVERIFY(has(events, EventId::Landed));
            QCOMPARE(amountOf(events, EventId::Landed), points);
        }
    }

    void aFallGoesTheRightWayAndOnTheRightSide_data()
    {
        QTest::addColumn<float>("units");
        QTest::addColumn<bool>("topples");
        QTest::addColumn<float>("rotation");
        QTest::addColumn<int>("blocksInFront");
        QTest::newRow("off its own edge") << 75.0F << true << 90.0F << 1;
        QTest::newRow("into the gap") << 170.0F << false << -90.0F << 1;
        QTest::newRow("the near edge") << 222.0F << true << -90.0F << 1;
        QTest::newRow("the far edge") << 378.0F << true << 90.0F << 2;
        QTest::newRow("beyond") << 450.0F << false << 90.0F << 2;
    }

    void aFallGoesTheRightWayAndOnTheRightSide()
    {
        QFETCH(const float, units);
        Rules rules = facing({300, 0});
        QVERIFY(has(leap(rules, holdFor(units)), EventId::Fell));
        QTEST(rules.state().phase == Phase::Toppling, "topples");
        QCOMPARE(rules.outcome(), Outcome::Undecided);
        wait(rules, tuning.fallMs);
        QCOMPARE(rules.outcome(), Outcome::Lost);
        QTEST(poseOf(rules.state()).rotation, "rotation");
        QTEST(poseOf(rules.state()).blocksInFront, "blocksInFront");
    }

    void aStreakClimbsToThirtyTwoUntilItBreaks()
    {
        Rules rules = on(std::vector<Plan>(20));
        for (int i = 1; i <= 18; ++i)
            QCOMPARE(amountOf(leapWell(rules), EventId::Landed), std::min(32, 2 * i));
        QCOMPARE(amountOf(leapWell(rules, 25), EventId::Landed), 1);
        QCOMPARE(amountOf(leapWell(rules), EventId::Landed), 2);
    }

    void theCameraGlidesWhileTheNextBlockDropsIn()
    {
        Rules rules = facing({300, 0});
        Framing framing;
        framing.reset(rules.state());
        const Vec2 before = framing.centre();
        leap(rules, 1s);
        framing.follow(rules.state());
        QVERIFY(distance(framing.centre() + project({300, 0}), before) < 2);
        QVERIFY(blockPoseOf(rules.state(), 0).drop > 100);
        QVERIFY(has(rules.step(holding({{Action::Primary, Edge::Press}})), EventId::ChargeBegan));
        QCOMPARE(blockPoseOf(rules.state(), 0, 500).drop, 0.0F);
        for (int step = 0; step < 120; ++step)
            framing.follow(rules.state());
        Framing settled;
        settled.reset(rules.state());
        QVERIFY(distance(framing.centre(), settled.centre()) < 10);
        for (const Vec2 spot : {Vec2{}, project(rules.state().target().centre)}) {
            const Vec2 room = framing.span() / 2 - Vec2{70, 70};
            const Vec2 off = spot - framing.centre();
            QVERIFY(std::abs(off.x) < room.x && std::abs(off.y) < room.y);
        }
    }

    void theCameraFollowsAnOvershoot()
    {
        Rules rules = facing({300, 0});
        Framing framing;
        framing.reset(rules.state());
        takeOff(rules, 3s);
        while (!rules.state().fallen()) {
            rules.step({});
            framing.follow(rules.state());
        }
        const Vec2 off = poseOf(rules.state()).position - framing.centre();
        QVERIFY(std::abs(off.x) < framing.span().x / 2 && std::abs(off.y) < framing.span().y / 2);
    }

    void aMovingBlockMustBeLedAndStopsWhenLandedOn()
    {
        Rules rules = on({{.size = 30, .swing = 80, .periodMs = 2000}});
        Rules late = rules;
        leap(late, holdFor(200));
        QCOMPARE(missOf(late), Miss::Short);
        QVERIFY(has(leap(rules, holdFor(280)), EventId::Centred));
        const Vec2 stopped = rules.state().underfoot().place();
        wait(rules, 700);
        QCOMPARE(rules.state().underfoot().place(), stopped);

        Rules aside = on({{.size = 30, .sway = 80, .periodMs = 1000}});
        leap(aside, holdFor(200));
        QCOMPARE(missOf(aside), Miss::Wide);
    }

    void aRaftCarriesTheFigure()
    {
        Rules rules = on({{.swing = 60, .carries = true}});
        leapWell(rules);
        const Vec2 boarded = rules.state().position;
        wait(rules, 1800);
        QVERIFY(distance(rules.state().position, boarded) > 60);
        QVERIFY(distance(rules.state().position, rules.state().underfoot().place()) < 2);
    }

    void aJellyShrinksButNotToNothing()
    {
        Rules rules = on({{.shrinkMs = 4000}});
        Rules prompt = rules;
        QVERIFY(has(leapWell(prompt, 45), EventId::Landed));
        wait(rules, 20'000);
        QCOMPARE(rules.state().target().radius(), 60 * tuning.shrunkShare);
        leapWell(rules, 45);
        QCOMPARE(missOf(rules), Miss::Long);
    }

    void rubbleGivesWayEvenUnderACharge()
    {
        Rules rules = on({{.crumbleMs = 2000}});
        QVERIFY(has(leapWell(rules), EventId::Cracked));
        wait(rules, 1900);
        Rules justInTime = rules;
        QVERIFY(has(leapWell(justInTime), EventId::Centred));
        rules.step(holding({{Action::Primary, Edge::Press}}));
        wait(rules, 100, holding());
        QCOMPARE(missOf(rules), Miss::Crumbled);
    }

    void aDroppedChargeCostsNoTimeOnRubble()
    {
        Rules rules = on({{.crumbleMs = 2000}});
        leapWell(rules);
        rules.step(holding({{Action::Primary, Edge::Press}}));
        wait(rules, 1500, holding());
        wait(rules, 1500);
        QVERIFY(rules.state().grounded());
    }

    void aMistakeInACourseFileIsNamed_data()
    {
        const QByteArray block = R"({"gap": 90, "size": 50})";
        const QByteArray fork = R"({"safe": [)" + block + R"(], "rich": [)" + block + "]}";
        QTest::addColumn<QByteArray>("blocks");
        QTest::addColumn<QString>("place");
        QTest::newRow("none") << fork + ',' + block << "";
        QTest::newRow("a fork last") << fork << "blocks must end";
        QTest::newRow("two forks") << fork + ',' + fork + ',' + block << "blocks[1] must";
        QTest::newRow("two surfaces")
            << QByteArray(R"({"gap": 90, "size": 50, "spring": true, "slide": 0.5})")
            << "blocks[0] may";
        QTest::newRow("wheel") << QByteArray(R"({"gap": 90, "size": 50, "wheel": true})")
                               << "blocks[0].wheel needs";
        QTest::newRow("bonus") << QByteArray(R"({"gap": 90, "size": 50, "bonus": 7})")
                               << "blocks[0].bonus must";
    }

    void aMistakeInACourseFileIsNamed()
    {
        QFETCH(const QByteArray, blocks);
        QFETCH(const QString, place);
        const StageReader file(R"({"blocks": [)" + blocks + "]}", "01.json");
        readCourse(file);
        QCOMPARE(file.mistake().isEmpty(), place.isEmpty());
        QVERIFY2(file.mistake().contains(place), qPrintable(file.mistake()));
    }

    void aSpringThrowsFurther()
    {
        Rules rules = on({{.spring = true}});
        leapWell(rules);
        takeOff(rules, 400ms);
        QCOMPARE(distance(rules.state().landing, rules.state().position), 210.0F);
    }

    void iceIsJudgedWhereTheSlideEnds()
    {
        for (const auto &[units, points] : {std::pair{194, 2}, {230, 1}, {260, -1}}) {
            Rules rules = on({{.slide = 0.6F}});
            QVERIFY(has(leap(rules, holdFor(float(units))), EventId::Slid));
            wait(rules, tuning.slideMs);
            QCOMPARE(missOf(rules) == Miss::Slid ? -1 : rules.score(), points);
        }
    }

    void aPhantomHoldsOnlyWhileItIsThereAndThenStays()
    {
        Rules rules = on({{.blinks = true, .periodMs = 2000}});
        Rules late = rules;
        wait(late, 1000);
        leap(late, holdFor(230));
        QCOMPARE(missOf(late), Miss::Vanished);
        leap(rules, holdFor(230));
        wait(rules, 1000);
        QVERIFY(rules.state().grounded() && rules.state().underfoot().isSolid());
    }

    void theWindCarriesByItsArrows()
    {
        for (const int wind : {-3, 1, 3}) {
            Rules rules = on({{.wind = wind}});
            Rules heedless = rules;
            QVERIFY(has(leap(rules, holdFor(230 - float(wind) * 22)), EventId::Centred));
            leap(heedless, holdFor(230));
            QCOMPARE(missOf(heedless) == Miss::Blown, std::abs(wind) == 3);
        }
        const Block gusty{.plan = {.wind = 2, .gusts = true, .periodMs = 4000}};
        QCOMPARE(gusty.after(1000).wind(), 2.0F);
        QCOMPARE(gusty.after(3000).wind(), 0.0F);
    }

    void aGemPaysOffTheCentreAndKeepsTheStreak()
    {
        Rules rules = on({{}, {.gem = 0.7F}});
        leapWell(rules);
        Rules safe = rules;
        QVERIFY(!has(leapWell(safe), EventId::GemTaken));
        QVERIFY(has(leapWell(rules, 42), EventId::GemTaken));
        QCOMPARE(rules.score(), safe.score() + tuning.gemPoints);
    }

    void aTapAtAForkChoosesTheWay()
    {
        for (const int taps : {0, 1, 2}) {
            Rules rules = on({{.safe = true},
                              {.size = 61, .safe = true},
                              {.size = 62, .safe = true},
                              {.size = 40, .rich = true},
                              {.size = 41, .rich = true}});
            QCOMPARE(dot(rules.state().target().axis, rules.state().other.axis), 0.0F);
            for (int tap = 0; tap < taps; ++tap)
                takeOff(rules, 90ms);
            QList<float> sizes;
            for (; rules.state().grounded(); leapWell(rules))
                sizes.append(rules.state().target().halfSize);
            QCOMPARE(sizes,
                     (taps == 1 ? QList<float>{40, 41, 60, 60} : QList<float>{60, 61, 62, 60, 60}));
            wait(rules, tuning.cheerMs);
            QCOMPARE(rules.outcome(), Outcome::Won);
        }
    }

    void aCourseWithABrokenForkOrTwoSurfacesIsRefused()
    {
        const Plan safe{.safe = true};
        const Plan rich{.rich = true};
        for (const std::vector<Plan> &blocks : {std::vector{safe, Plan()},
                                                {rich, safe, {}},
                                                {safe, rich},
                                                {{.blinks = true, .spring = true}},
                                                {{.bonus = 7}}}) {
            QVERIFY(!Course{.blocks = blocks}.isValid());
        }
    }

    void theSurgeWaitsForTheFirstJumpThenCatchesADawdler()
    {
        Rules rules = on(std::vector<Plan>(9), 2000);
        wait(rules, 30'000);
        for (int block = 0; block < 6; ++block) {
            leapWell(rules);
            wait(rules, 1400);
        }
        QVERIFY(rules.state().grounded());
        Framing framing;
        framing.reset(rules.state());
        for (int ms = 0; ms < tuning.longestLeadMs && rules.state().grounded();
             ms += tuning.stepMs) {
            rules.step({});
            framing.follow(rules.state());
        }
        QCOMPARE(missOf(rules), Miss::Caught);
        QCOMPARE(framing.surge(), 1.0F);
    }

    void aGuidedFallIsPutBackWithoutItsStreak()
    {
        Rules practice({.guided = true}, 1);
        Rules lesson = on({{}, {.guided = true}});
        for (Rules *rules : {&practice, &lesson}) {
            leapWell(*rules);
            leap(*rules, 3s);
            wait(*rules, tuning.fallMs);
            QCOMPARE(rules->outcome(), Outcome::Undecided);
            QCOMPARE(rules->state().falls, 1);
            QCOMPARE(amountOf(leapWell(*rules), EventId::Landed), rules == &practice ? 2 : 1);
            QCOMPARE(rules->state().arrivals, 2);
        }
    }

    void aNetCatchesOneFallAndCostsTheGemAndTheTime()
    {
        Rules rules = on({{}, {.gem = 0.7F, .guided = true}, {.guided = true}});
        QCOMPARE(poseOf(rules.state()).netLength, 0.0F);
        leapWell(rules);
        QVERIFY(poseOf(rules.state()).netLength > rules.state().target().centre.length());
        leap(rules, 3s);
        QVERIFY(poseOf(rules.state()).netLength > rules.state().position.length());
        QVERIFY(poseOf(rules.state(), float(tuning.fallMs)).position.length() < 1);
        wait(rules, tuning.fallMs);
        QVERIFY(rules.state().elapsedMs >= tuning.flightMs + tuning.fallMs);
        QCOMPARE(poseOf(rules.state()).netLength, 0.0F);

        Rules again = rules;
        leap(again, 3s);
        wait(again, tuning.fallMs);
        QCOMPARE(again.outcome(), Outcome::Lost);

        QCOMPARE(amountOf(leapWell(rules, 42), EventId::Landed), 1);
        QCOMPARE(rules.state().gems, 0);
        QVERIFY(rules.state().hasNet());
    }

    void theSpareNetCatchesOneFallFromItsBlockOnAndAfterAJumpsOwn()
    {
        Rules rules({.blocks = {{}, {.guided = true}, {}, {}}, .spareAt = 1}, 1);
        const auto survivesAFall = [](Rules &falling) {
            leap(falling, 3s);
            wait(falling, tuning.fallMs);
            return falling.outcome() == Outcome::Undecided;
        };
        Rules early = rules;
        QVERIFY(!survivesAFall(early));
        QVERIFY(has(leapWell(rules), EventId::SpareGiven));
        QVERIFY(survivesAFall(rules));
        leapWell(rules);
        QVERIFY(poseOf(rules.state()).netLength > 0);
        QVERIFY(survivesAFall(rules));
        QCOMPARE(poseOf(rules.state()).netLength, 0.0F);
        leapWell(rules);
        QVERIFY(!survivesAFall(rules));
    }

    void theSeedVariesGapsButKeepsEqualOnesEqual()
    {
        const Course course{.blocks = {{}, {.gap = 200}, {.gap = 200}, {.gap = 10}}, .vary = 40};
        std::set<int> seen;
        for (std::uint32_t seed = 0; seed < 50; ++seed) {
            const State state = Rules(course, seed).state();
            QVERIFY(state.isValid() && std::abs(state.ahead[0].gap - 200) <= 40);
            QCOMPARE(state.ahead[0].gap, state.ahead[1].gap);
            seen.insert(int(state.ahead[0].gap / 10));
        }
        QVERIFY(seen.size() >= 7);
    }

    void aCarGoesRoundItsWheelWithTheFigureAboard()
    {
        Rules rules = on({{.gap = 200, .swing = 120, .carries = true, .wheel = true}});
        leapWell(rules);
        for (int part = 0; part < 9; ++part) {
            wait(rules, 400);
            const BlockPose car = blockPoseOf(rules.state(), 1);
            QVERIFY(std::abs(distance(car.centre, car.home - Vec2{0, car.wheel}) - car.wheel)
                    < 0.1);
            QVERIFY(distance(poseOf(rules.state()).position, car.centre) < 3);
        }
    }

    void theCameraIsAsCloseAsTheLongestJumpAllows()
    {
        const Plan longest{.gap = 330, .size = 30};
        const Vec2 span = spanFor({.blocks = {{.gap = 40}, {.gap = 40, .size = 30}, longest}});
        QVERIFY(span.x > project({390, 0}).x + 2 * 30 && span.x < 480);
        const Course sprung{.blocks = {{.gap = 40, .spring = true}, {.gap = 600}}};
        QVERIFY(spanFor(sprung).x < span.x);
    }

    void theRingOfAHeadwindIsInView()
    {
        const Rules rules = on({{.gap = 275, .size = 30, .wind = -3}});
        Framing framing;
        framing.reset(rules.state());
        QVERIFY(std::abs(poseOf(rules.state()).upwind.x - framing.centre().x) + 35
                < framing.span().x / 2);
    }

    void aNearMissIsMarkedClearOfTheBlock()
    {
        for (const auto &[landing, marked] :
             {std::pair{228.F, 194.F}, {372.F, 406.F}, {150.F, 150.F}}) {
            Rules rules = facing({300, 0});
            leap(rules, holdFor(landing));
            QVERIFY(distance(missMark(rules.state()), project({marked, 0})) < 1);
        }
    }

    void aWheelHasGoneBeforeTheNextComes()
    {
        const Plan car{.gap = 200, .swing = 120, .carries = true, .wheel = true};
        Rules rules = on({car, {.gap = 200}, car});
        leapWell(rules);
        leapWell(rules);
        QCOMPARE(rules.state().arrivals, 2);
        for (int ms = 0; ms < 800; ms += tuning.stepMs) {
            QCOMPARE(blockPoseOf(rules.state(), 0).presence
                         * blockPoseOf(rules.state(), 2).presence,
                     0.0F);
            rules.step({});
        }
        QCOMPARE(blockPoseOf(rules.state(), 0).presence, 1.0F);
    }

    void theMarkerFadesOutOnTheWayUnlessTheJumpIsGuided()
    {
        const auto shown = [](const Plan &plan, float way) {
            Rules rules = on({plan});
            rules.step(holding({{Action::Primary, Edge::Press}}));
            return poseOf(rules.state(), way * 230 / 0.3F).markerShown;
        };
        QCOMPARE(shown({.guided = true}, 1.5F), 1.0F);
        QCOMPARE(shown({.marker = 0.7F}, 0.4F), 1.0F);
        QVERIFY(std::abs(shown({.marker = 0.7F}, 0.6F) - 0.5F) < 0.01);
        QCOMPARE(shown({.marker = 0.7F}, 0.8F), 0.0F);
        QCOMPARE(shown({}, 0), 0.0F);
    }

    void theSurgeIsAnnouncedAndCountsItsLastSeconds()
    {
        Rules rules = on({{}}, 2000);
        QVERIFY(has(leapWell(rules), EventId::SurgeBegan));
        QList<int> warnings;
        while (rules.state().grounded()) {
            if (const Events &events = rules.step({}); has(events, EventId::SurgeNeared))
                warnings.append(amountOf(events, EventId::SurgeNeared));
        }
        QCOMPARE(warnings, (QList{3, 2, 1}));
    }

    void aMissileStrikesOnlyAFigureThatCrossesItsLaneAsItPasses()
    {
        Rules rules = on({{.missile = true, .periodMs = 2000}});
        Rules early = rules;
        QVERIFY(has(leap(early, holdFor(230)), EventId::Centred));
        wait(rules, 750);
        Rules hop = rules;
        leap(hop, holdFor(50));
        QVERIFY(hop.state().grounded());
        leap(rules, holdFor(230));
        QCOMPARE(missOf(rules), Miss::Struck);
        QVERIFY(distance(rules.state().position, rules.state().target().lane()) < 3);
    }

    void aStormHidesTheTargetFromThePressToTheLanding()
    {
        Rules rules = on({{.veiled = true}});
        QCOMPARE(blockPoseOf(rules.state(), 0).presence, 1.0F);
        rules.step(holding({{Action::Primary, Edge::Press}}));
        wait(rules, 300, holding());
        QCOMPARE(blockPoseOf(rules.state(), 0).presence, 0.0F);
        rules.step(Input{.edges = {{Action::Primary, Edge::Release, holdFor(230)}}});
        QCOMPARE(blockPoseOf(rules.state(), 0).presence, 0.0F);
        QCOMPARE(blockPoseOf(rules.state(), 0, float(tuning.flightMs)).presence, 1.0F);
    }

    void aStageMayCrossWorlds()
    {
        Rules rules = on({{}, {.world = 4}, {.world = 4}});
        QCOMPARE(amountOf(leapWell(rules), EventId::WorldReached), 4);
        QCOMPARE(rules.state().target().look().world, 4);
        QVERIFY(!has(leapWell(rules), EventId::WorldReached));
    }

    void aHoldBegunInAFallChargesOnceItIsPutBack()
    {
        Rules rules({.guided = true}, 1);
        leap(rules, 3s);
        QVERIFY(rules.state().fallen());
        rules.step(holding({{Action::Primary, Edge::Press}}));
        wait(rules, tuning.fallMs, holding());
        QCOMPARE(rules.state().phase, Phase::Charging);
        const auto early = std::chrono::milliseconds(rules.state().earlyMs);
        rules.step(Input{.edges = {{Action::Primary, Edge::Release, early + 700ms}}});
        Rules usual({.guided = true}, 1);
        takeOff(usual, 700ms);
        for (Rules *each : {&rules, &usual})
            wait(*each, tuning.flightMs);
        QCOMPARE(rules.state().position, usual.state().position);
    }

    void oneHoldRepeatedBlindClearsAboutThreeBlocks()
    {
        constexpr int Seeds = 40;
        for (auto hold = 250ms; hold <= 1500ms; hold += 30ms) {
            int cleared = 0;
            for (std::uint32_t seed = 0; seed < Seeds; ++seed) {
                Rules rules({}, seed);
                for (int jump = 0; jump < 60 && rules.state().grounded(); ++jump)
                    leap(rules, hold);
                QVERIFY(rules.state().arrivals <= 9);
                cleared += rules.state().arrivals;
            }
            QVERIFY2(cleared <= 3.5 * Seeds, qPrintable(QString::number(hold.count())));
        }
    }

    void endlessPlayPassesThroughTheWorldsAndKeepsGettingHarder()
    {
        QList<int> worlds;
        Rules rules({}, 5);
        while (rules.state().arrivals < 80) {
            const Events events = leapWell(rules);
            if (has(events, EventId::WorldReached))
                worlds.append(amountOf(events, EventId::WorldReached));
            QVERIFY(rules.state().grounded());
        }
        QCOMPARE(worlds, (QList{2, 3, 4, 5, 1}));

        float before = tuning.firstHalfSize;
        for (const int number : {10, 40, 100, 250, 610, 1510}) {
            float mean = 0;
            for (std::uint32_t seed = 0; seed < 200; ++seed)
                mean += endlessStretch(Random(seed), number, {}).front().size / 200;
            QVERIFY(std::exchange(before, mean) > mean);
        }
    }

    void specialBlocksPayOnceForWaiting()
    {
        QList<int> paid;
        for (int design = 0; design < std::ssize(designs()); ++design) {
            Rules rules = facing({300, 0}, design);
            leap(rules, 1s);
            wait(rules, tuning.bonusWaitMs - tuning.stepMs);
            QCOMPARE(rules.state().score, 2);
            wait(rules, 10'000);
            leap(rules, 0s);
            wait(rules, 10'000);
            if (rules.state().score > 2)
                paid.append(rules.state().score - 2);
        }
        QCOMPARE(paid, (QList{5, 10, 15, 30}));
    }

    void aSprintEndsAfterAMinuteButLetsAJumpLand()
    {
        Rules rules({.seconds = tuning.sprintSeconds}, 1);
        wait(rules, 59'900);
        QCOMPARE(rules.outcome(), Outcome::Undecided);
        QCOMPARE(amountOf(leap(rules, perfectHold(rules.state())), EventId::Landed), 2);
        QCOMPARE(rules.outcome(), Outcome::TimeUp);
    }

    void everyBlockOfEverySeedCanBeHitInTheCentre()
    {
        std::set<int> seen;
        int leftwards = 0;
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            Rules rules({}, seed);
            QCOMPARE(rules.state().target().halfSize, 70.0F);
            for (int i = 0; i < 120; ++i) {
                // Also from the corner of the block that lies furthest from the target.
                State worst = rules.state();
                worst.position =
                    worst.underfoot().place() - Vec2{1, 1} * worst.underfoot().halfSize;
                QVERIFY(worst.isValid() && perfectHold(worst) < 3s);
                seen.insert(worst.target().design);
                leftwards += worst.target().axis.y > 0;
                QVERIFY(has(leapWell(rules), EventId::Centred));
            }
        }
        seen.insert(designNamed("goal"));
        QCOMPARE(seen.size(), designs().size());
        QVERIFY(std::abs(leftwards - 9000) < 300);
    }

    void theCourseDoesNotDependOnTheScoreOrTheWayTaken()
    {
        Rules exact({}, 3);
        Rules sloppy({}, 3);
        for (int i = 0; i < 100; ++i) {
            if (exact.state().atFork())
                takeOff(exact, 0s);
            leapWell(exact);
            leapWell(sloppy, sloppy.state().underfoot().plan.spring ? 11 : 19);
            if (exact.state().target().plan.way() == Way::Both)
                QCOMPARE(stateHash(sloppy.state().target().plan),
                         stateHash(exact.state().target().plan));
        }
        QVERIFY(exact.score() > 5 * sloppy.score());
    }

    void tenThousandJumpsKeepTheStateSmall()
    {
        Rules rules({}, 1);
        for (int i = 0; i < 10'000; ++i)
            leapWell(rules);
        QCOMPARE(rules.state().streak, 10'000);
        QCOMPARE(std::ssize(rules.state().blocks), tuning.blocksKept);
        QVERIFY(rules.state().ahead.size() < 4);
    }
};

QTEST_GUILESS_MAIN(TestJump)
#include "games/tst_jump.moc"
