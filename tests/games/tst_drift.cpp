#include "games/drift/forecast.h"
#include "games/drift/layoutfile.h"
#include "games/drift/rules/endless.h"
#include "games/drift/rules/players.h"
#include "games/drift/rules/rules.h"
#include "services/fields.h"
#include "support/events.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonDocument>

using namespace drift;

class TestDrift : public QObject
{
    Q_OBJECT

    /// No shield, and a rock at rest in a corner so that no wave begins.
    static Rules with(std::vector<Thing> things = {}, Body ship = {{450, 280}}, bool walled = false)
    {
        things.push_back({Thing::Pebble, {{100, 500}}});
        return Rules(
            State{.walled = walled, .things = std::move(things), .ship = ship, .shieldFor = 0});
    }

    static void run(Rules &rules, int steps, std::initializer_list<Action> held = {})
    {
        Input input;
        for (const Action action : held)
            input.hold(action);
        while (steps-- > 0)
            rules.step(input);
    }

    static auto count(const Rules &rules, Thing::Kind kind)
    {
        return std::ranges::count(rules.state().things, kind, &Thing::kind);
    }

    /// A stage with these fields, and a ship that has lost its first shield.
    static Rules staged(const QByteArray &fields, Body ship = {{450, 280}})
    {
        const StageReader file(R"({"sky": 1, "seconds": 60, )" + fields + '}', "test");
        State state = Rules(readLayout(file), 1).state();
        if (!file.mistake().isEmpty())
            qFatal("%s", qPrintable(file.mistake()));
        state.ship = ship;
        state.shieldFor = state.briefFor = 0;
        return Rules(state);
    }

    /// All that happens in these steps.
    static Events watch(Rules &rules, int steps)
    {
        Events all;
        while (steps-- > 0)
            std::ranges::copy(rules.step({}), std::back_inserter(all));
        return all;
    }

    static constexpr auto Waiting = R"("tasks": [{"do": "survive", "count": 100}])";

private slots:
    void turnsThrustsAndCoastsIndependently()
    {
        Rules rules = with();
        run(rules, 60, {Action::Right, Action::Up});
        QVERIFY(std::abs(degrees(rules.state().heading) - 150) < 0.1);
        run(rules, 30, {Action::Up});
        QVERIFY(rules.state().thrusting && std::abs(degrees(rules.state().heading) - 150) < 0.1);
        const Vec2 velocity = rules.state().ship.velocity;
        run(rules, 30, {Action::Left});
        QVERIFY(!rules.state().thrusting
                && distance(rules.state().ship.velocity, velocity) < 0.1F * velocity.length());
    }

    void rocksSplitTwice()
    {
        for (const Thing::Kind kind : {Thing::Boulder, Thing::Rock, Thing::Pebble}) {
            Rules rules = with({{kind, {{200, 100}}}, {Thing::Shot, {{200, 100}}}});
            run(rules, 1);
            QCOMPARE(count(rules, Thing::Rock), kind == Thing::Boulder ? 2 : 0);
            QCOMPARE(count(rules, Thing::Pebble), kind == Thing::Rock ? 3 : 1);
        }
    }

    void everyTenThousandPointsBringAShip()
    {
        for (const auto &[score, lives] :
             {std::pair{9979, 3}, {9980, 4}, {10'000, 3}, {19'990, 4}}) {
            State state =
                with({{Thing::Boulder, {{200, 100}}}, {Thing::Shot, {{200, 100}}}}).state();
            state.score = score;
            Rules rules(state);
            run(rules, 1);
            QCOMPARE(rules.state().lives, lives);
        }
    }

    void onATorusThingsCollideAcrossEdgesAndCorners()
    {
        for (const Vec2 rock : {Vec2{885, 12}, {12, 545}, {885, 545}}) {
            Rules rules = with({{Thing::Boulder, {rock}}}, {{12, 12}});
            run(rules, 1);
            QCOMPARE(rules.state().lives, 2);
            Rules walled = with({{Thing::Boulder, {rock}}}, {{12, 12}}, true);
            run(walled, 1);
            QCOMPARE(walled.state().lives, 3);
        }
        int images = 0;
        forEachImage(State(), {5, 555}, 20, [&](Vec2) { ++images; });
        QCOMPARE(images, 4);
    }

    void betweenWallsEverythingBounces()
    {
        Rules rules =
            with({{Thing::Shot, {{890, 50}, {500, 0}}}, {Thing::Rock, {{860, 150}, {100, 0}}}},
                 {{880, 300}, {200, 0}}, true);
        run(rules, 40);
        QVERIFY(rules.state().ship.velocity.x < 0);
        QVERIFY(rules.state().things[0].body.velocity.x < 0
                && rules.state().things[1].body.velocity.x < 0);
    }

    void aSaucerShootsBack()
    {
        Rules rules = with({{Thing::SmallSaucer, {{380, 280}}}});
        run(rules, tuning.loiterSteps);
        QCOMPARE(rules.state().cause, Cause::Shot);
    }

    void pickupsGiveTheirPowers()
    {
        Rules rules = with({{Thing::TripleFire, {{450, 280}}},
                            {Thing::Shield, {{450, 280}}},
                            {Thing::Life, {{450, 280}}}});
        run(rules, 1);
        run(rules, 1, {Action::Primary});
        QCOMPARE(count(rules, Thing::Shot), 3);
        QCOMPARE(rules.state().lives, 4);
        QVERIFY(rules.state().shieldFor > 0);
    }

    void hyperspaceIsAGambleOnlyBeforeItHasRecharged()
    {
        int deaths = 0;
        for (std::uint32_t seed = 0; seed < 800; ++seed) {
            State state = with().state();
            state.random = Random(seed);
            Rules rules(state);
            rules.step(Input{.edges = {{Action::Secondary}}});
            QVERIFY(rules.state().ship.position != state.ship.position);
            QVERIFY(rules.state().lives == 3 && rules.state().shieldFor > 0);

            state.hyperspaceIn = 10;
            rules = Rules(state);
            rules.step(Input{.edges = {{Action::Secondary}}});
            deaths += rules.state().lives < 3;
        }
        QVERIFY(deaths > 70 && deaths < 130);
    }

    void everyRespawnIsSafe()
    {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Rules rules(State{.random = Random(seed), .walled = seed % 2 == 0, .wave = 9});
            int lastCrash = -1000;
            while (rules.outcome() == Outcome::Undecided && rules.state().step < 200'000) {
                if (std::ranges::count(rules.step({}), EventId::Crashed, &Event::id) == 0)
                    continue;
                QVERIFY(rules.state().step - lastCrash >= tuning.respawnSteps + tuning.shieldSteps);
                lastCrash = rules.state().step;
            }
            QCOMPARE(rules.outcome(), Outcome::Lost);
        }
    }

    void theRocksDoNotDependOnHowEarlierWavesWent()
    {
        Rules played(Rules::Field::Wrap, 1);
        while (played.outcome() == Outcome::Undecided && played.state().wave < 3)
            played.step(botInput(played));
        Rules untouched(State{.random = Random(1), .wave = 2});
        while (untouched.state().wave < 3)
            untouched.step({});
        const auto rocks = [](const Rules &rules) {
            std::vector<std::tuple<float, float, int>> all;
            for (const Thing &thing : rules.state().things) {
                // Only a rock's place gives way to the ship.
                if (thing.isRock())
                    all.emplace_back(thing.body.velocity.x, thing.body.velocity.y, thing.look);
            }
            return all;
        };
        QCOMPARE(rocks(played).size(), 3U);
        QVERIFY(rocks(played) == rocks(untouched));
    }

    void theStickAimsWithoutThrustUpToItsRim()
    {
        Rules rules = with();
        for (int i = 0; i < 60; ++i)
            rules.step(Input{.stick = {0, 0.75F}});
        QCOMPARE(qRound(degrees(rules.state().heading)), 90);
        QVERIFY(rules.state().ship.velocity == Vec2{});
        rules.step(Input{.stick = {0, 0.9F}});
        QVERIFY(rules.state().thrusting);
    }

    void eachEdgeHasItsRule()
    {
        const auto cross = [](const QByteArray &rule) {
            Rules rules =
                staged(R"("start": [200, 100], "edges": [")" + rule + R"(", "wrap"], )" + Waiting,
                       {{880, 280}, {200, 0}});
            run(rules, 20);
            return rules.state();
        };
        QVERIFY(cross("wrap").ship.position.x < 30);
        QVERIFY(cross("bounce").ship.velocity.x < 0);
        QCOMPARE(cross("burn").cause, Cause::Edge);
        const Body recalled = cross("recall").ship;
        QVERIFY(distance(recalled.position, {200, 100}) < 30 && recalled.velocity.x > 180);
    }

    void theForecastMarksARockInTheWay()
    {
        for (const float aside : {0.0F, 120.0F}) {
            Rules rules = with({{Thing::Pebble, {{590, 280 + aside}}}}, {{450, 280}, {200, 0}});
            const bool marked = Forecast(rules.state(), rules.state().ship).collision.has_value();
            run(rules, tuning.stepsPerSecond);
            QCOMPARE(marked, aside == 0);
            QCOMPARE(rules.state().tally.crashes, int(marked));
        }
    }

    void theShipCoastsWhereTheForecastSays()
    {
        Rules rules =
            staged(QByteArray(R"("planets": [{"at": [450, 280], "radius": 60}], )") + Waiting,
                   {{250, 130}, {190, 0}});
        Body forecast = rules.state().ship;
        for (int i = 0; i < 80; ++i)
            rules.state().coast(forecast, 1.0F / 40);
        run(rules, 240);
        QVERIFY(rules.state().ship.position.y > 200);
        QVERIFY(distance(rules.state().ship.position, forecast.position) < 5);
    }

    void speedDecidesALanding()
    {
        const auto descend = [](float speed) {
            Rules rules = staged(R"("planets": [{"at": [450, 280], "radius": 80}],
                                    "tasks": [{"do": "land", "angle": -90}])",
                                 {{450, 184}, {0, speed}});
            return watch(rules, 20);
        };
        const Events feather = descend(30);
        QCOMPARE(amountOf(feather, EventId::Landed), tuning.featherPoints);
        QVERIFY(has(feather, EventId::Won));
        QCOMPARE(amountOf(descend(75), EventId::Landed), 0);
        QCOMPARE(amountOf(descend(130), EventId::Bumped), 1);
        QVERIFY(has(descend(220), EventId::Crashed));
    }

    void aLandedShipWaitsForThrustAndThePadsEdgeIsNotPerfect()
    {
        Rules rules = staged(R"("planets": [{"at": [450, 280], "radius": 80}],
                                "tasks": [{"do": "land", "angle": -90}, {"do": "land", "angle": 90}])",
                             {{485, 191}, {0, 30}});
        QVERIFY(has(watch(rules, 600), EventId::Landed));
        QCOMPARE(rules.state().tally.feathers, 0);
        QVERIFY(distance(rules.state().ship.position, {450, 183}) < 1);
        run(rules, 20, {Action::Up});
        QVERIFY(rules.state().ship.position.y < 160);
    }

    void theDialAgreesWithTheEndOfTheDots()
    {
        int landings = 0;
        for (int speed = 40; speed < 200; speed += 4) {
            const State state = staged(R"("planets": [{"at": [450, 280], "radius": 80}],
                                          "tasks": [{"do": "land", "angle": -90}])",
                                       {{450, 100}, {0, float(speed)}})
                                    .state();
            const Forecast forecast(state, state.ship);
            QCOMPARE(forecast.contact == Contact::Lands, forecast.dial <= 1);
            landings += forecast.contact == Contact::Lands;
        }
        QVERIFY(landings > 0 && landings < 40);
    }

    void cargoIsHookedTrailsAndIsDelivered()
    {
        Rules rules =
            staged(R"("tasks": [{"do": "tow", "at": [200, 280], "to": [600, 280]}])", {{230, 280}});
        while (!rules.state().won()) {
            QVERIFY(rules.state().step < 600);
            QVERIFY(distance(rules.state().find(Thing::Cargo)->body.position,
                             rules.state().ship.position)
                    < tuning.tether + 5);
            run(rules, 1, {Action::Up});
        }
        QVERIFY(rules.state().ship.position.x > 600);
    }

    void armourGivesWayToSpeed()
    {
        for (const float speed : {0.0F, 200.0F}) {
            Rules rules =
                with({{.kind = Thing::Rock, .body = {{650, 280}}, .material = Material::Armoured}},
                     {{450, 280}, {speed, 0}});
            run(rules, 1, {Action::Primary});
            run(rules, 40);
            QCOMPARE(count(rules, Thing::Rock), speed > 0 ? 0 : 1);
        }
    }

    void explosivesChainAndCatchTheShip()
    {
        const auto keg = [](float x) {
            return Thing{
                .kind = Thing::Pebble, .body = {{x, 280}}, .material = Material::Explosive};
        };
        Rules rules = with({keg(200), keg(290), keg(380), {Thing::Shot, {{200, 280}}}});
        QCOMPARE(std::ranges::count(watch(rules, 200), EventId::Exploded, &Event::id), 3);
        QCOMPARE(rules.state().cause, Cause::Blast);
    }

    void aMagneticRockFindsTheShip()
    {
        Rules rules =
            with({{.kind = Thing::Rock, .body = {{250, 280}}, .material = Material::Magnetic}});
        run(rules, 360);
        QCOMPARE(rules.state().cause, Cause::Rock);
    }

    void aLanceGoesThroughAndAMissileTurns()
    {
        Rules rules = with({{Thing::Lance, {{100, 100}, {520, 0}}},
                            {Thing::Pebble, {{200, 100}}},
                            {Thing::Pebble, {{300, 100}}},
                            {Thing::Missile, {{500, 400}, {520, 0}}},
                            {Thing::Pebble, {{750, 480}}}});
        run(rules, 100);
        QCOMPARE(count(rules, Thing::Pebble), 1);
    }

    void nearMissesBuildAComboThatMultipliesAndFades()
    {
        Rules rules = with({{Thing::Pebble, {{300, 235}}},
                            {Thing::Pebble, {{360, 325}}},
                            {Thing::Crystal, {{480, 280}}}},
                           {{250, 280}, {200, 0}});
        QCOMPARE(amountOf(watch(rules, 180), EventId::Gathered), 200);
        QCOMPARE(rules.state().tally.grazes, 2);
        run(rules, 900);
        QCOMPARE(rules.state().combo(), 1);
    }

    void loiteringDrawsAStrikeThatCanBeLeft()
    {
        Rules stays = with();
        QVERIFY(has(watch(stays, tuning.loiterSteps + 2), EventId::Targeted));
        Rules leaves = stays;
        run(stays, tuning.strikeSteps);
        QCOMPARE(stays.state().cause, Cause::Strike);
        run(leaves, 120);
        run(leaves, tuning.strikeSteps - 120, {Action::Up});
        QCOMPARE(leaves.state().lives, 3);
    }

    void thrustingStraightOnEndsTheComboAndDrawsAStrikeAhead()
    {
        State state = staged(Waiting).state();
        state.charge = 6;
        Rules stays(state);
        run(stays, tuning.rutSteps + 1, {Action::Up});
        QCOMPARE(stays.state().combo(), 1);
        Rules turns = stays;
        run(stays, tuning.strikeSteps, {Action::Up});
        QCOMPARE(stays.state().cause, Cause::Strike);
        run(turns, 30, {Action::Right});
        run(turns, tuning.strikeSteps - 30, {Action::Up});
        QCOMPARE(turns.state().lives, 3);
    }

    void missesDrainOnlyAHighCombo()
    {
        for (const float charge : {2.9F, 6.9F}) {
            State state = staged(Waiting).state();
            state.charge = charge;
            Rules quiet(state);
            Rules wild(state);
            run(quiet, 240);
            run(wild, 240, {Action::Primary});
            QCOMPARE(wild.state().charge<quiet.state().charge, charge> tuning.aimedCombo);
        }
    }

    void aStageWaitsForItsBriefingOrTheFirstInput()
    {
        Rules reads(Layout{.endless = false, .seconds = 9, .tasks = {{Task::Gate}}}, 1);
        Rules begins = reads;
        run(reads, tuning.briefingSteps - 1);
        QCOMPARE(reads.state().clock, begins.state().clock);
        run(reads, 1);
        run(begins, 1, {Action::Left});
        QVERIFY(reads.state().step == 1 && begins.state().step == 1);
    }

    void litterIsToppedUpToItsCount()
    {
        State state =
            staged(QByteArray(
                       R"("calm": true, "litter": [{"thing": "rock", "count": 4, "speed": 0}], )")
                   + Waiting)
                .state();
        QCOMPARE(state.things.size(), 4U);
        state.things.clear();
        Rules rules(state);
        run(rules, 8 * tuning.litterSteps);
        QCOMPARE(count(rules, Thing::Rock), 4);
    }

    void aWinSaysWhatTheClockPaid()
    {
        Rules rules = staged(R"("tasks": [{"do": "gate", "at": [450, 280]}])");
        const int bonus = amountOf(watch(rules, 1), EventId::Won);
        QVERIFY(bonus > 0);
        QCOMPARE(rules.score(), tuning.taskPoints + bonus);
    }

    void eachPhaseOfAFightHasItsArena()
    {
        State state = staged(R"("tasks": [{"do": "fight", "boss": "devourer",
                                           "arenas": [["wrap", "wrap"], ["burn", "bounce"]]}])",
                             {{100, 280}})
                          .state();
        QCOMPARE(state.edges().ends, Boundary::Wrap);
        state.things.front().damage = tuning.phaseHealth;
        Rules rules(state);
        QVERIFY(has(watch(rules, 1), EventId::EdgesChanged));
        QCOMPARE(rules.state().edges().ends, Boundary::Remove);
    }

    void theClockEndsAStage()
    {
        Rules rules = staged(QByteArray(R"("calm": true, )") + Waiting);
        run(rules, 60 * tuning.stepsPerSecond);
        QCOMPARE(rules.outcome(), Outcome::Lost);
        QCOMPARE(rules.state().cause, Cause::Clock);
    }

    void everyBossHasThreePhasesAndCanBeBeaten()
    {
        for (const QByteArray boss : {"monolith", "dredger", "devourer"}) {
            State state =
                staged(R"("ships": 9, "tasks": [{"do": "fight", "boss": ")" + boss + R"("}])",
                       {{100, 280}})
                    .state();
            state.clock *= 5;
            Rules rules(state);
            int changes = 0;
            const auto isOffTheField = [](const Thing &thing) {
                const Vec2 at = thing.body.position;
                return thing.kind == Thing::Plate
                    && (std::min(at.x, at.y) < 0 || at.x > tuning.field.x || at.y > tuning.field.y);
            };
            while (rules.outcome() == Outcome::Undecided) {
                changes += has(rules.step(botInput(rules)), EventId::Enraged);
                QVERIFY(boss != "dredger"
                        || std::ranges::none_of(rules.state().things, isOffTheField));
            }
            QCOMPARE(changes, 2);
            QCOMPARE(rules.outcome(), Outcome::Won);
        }
    }

    void everyWaveIsValidAndOneLapHasEveryTask()
    {
        std::bitset<Task::Count> met;
        for (int wave = 1; wave < 200; ++wave) {
            const Layout layout = waveLayout(wave, wave % 2 == 0, Random(wave));
            QVERIFY(layout.isValid());
            for (const Task &task : layout.tasks)
                met.set(task.kind, met[task.kind] || wave <= int(Theme::Count));
        }
        QVERIFY(met.all());
    }

    void aRoundOfTheFirstReleasePlaysOnIntoNewWaves()
    {
        const QJsonObject saved =
            QJsonDocument::fromJson(readFile(SOURCE_DIR "/tests/app/saves-1/round-drift.json"))
                .object();
        State state;
        QVERIFY(!fields::read(saved["state"], state) && state.isValid());
        QCOMPARE(state.workLeft(), 4 * 7);
        Rules rules(state);
        while (rules.outcome() == Outcome::Undecided && rules.state().wave == 1)
            rules.step(botInput(rules));
        QVERIFY(rules.state().isAt(Task::Gate));
    }

    void aMistakeInAStageIsNamed()
    {
        for (const auto &[task, mistake] :
             {std::pair{R"({"do": "land", "angle": 0})", "tasks[0].do needs a planet"},
              {R"({"do": "gate"})", "tasks[0].at must be a list of 2"},
              {R"({"do": "clear", "brings": [{"thing": "mine", "of": "ore"}]})",
               "is only for a boulder"}}) {
            const StageReader file(
                QByteArray(R"({"sky": 1, "seconds": 9, "tasks": [)") + task + "]}", "a");
            readLayout(file);
            QVERIFY2(file.mistake().contains(mistake), qPrintable(file.mistake()));
        }
    }
};

QTEST_GUILESS_MAIN(TestDrift)
#include "games/tst_drift.moc"
