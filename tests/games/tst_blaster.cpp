#include "core/statehash.h"
#include "games/blaster/blastergame.h"
#include "games/blaster/level.h"
#include "games/blaster/rules/behaviours.h"
#include "games/blaster/rules/guards.h"
#include "games/blaster/rules/players.h"
#include "games/blaster/rules/waves.h"
#include "games/blaster/wares.h"
#include "support/suite.h"

using namespace blaster;

class TestBlaster : public QObject
{
    Q_OBJECT

    static constexpr Vec2 Middle{500, 300};

    /// A level that never ends, and a gun that is silent.
    static State quiet(Terms terms = {})
    {
        return {.level = 1,
                .terms = std::move(terms),
                .waves = {{.dueIn = 1'000'000}},
                .fireIn = 1'000'000};
    }

    static Rules with(const std::vector<Unit> &units, std::vector<Bullet> bullets = {},
                      Terms terms = {})
    {
        State state = quiet(std::move(terms));
        for (const Unit &unit : units) {
            state.units.push_back(unit);
            addParts(unit, state.units);
        }
        state.bullets = std::move(bullets);
        return Rules(state);
    }

    static Rules begin(const Stage &stage, std::uint32_t seed, Upgrades upgrades = {})
    {
        return Rules(firstState(stage.number, readTerms(stage.file), readWaves(stage.file),
                                upgrades, false, seed));
    }

    static Unit unit(Kind kind, Vec2 position, Vec2 heading = {-1, 0})
    {
        return makeUnit(kind, position, heading, -1);
    }
    static Bullet bullet(Vec2 position, Vec2 way)
    {
        return {{position, way * tuning.bulletSpeed}, 10};
    }

    /// Returns how many events of the type there were.
    static int run(Rules &rules, float seconds, EventId type = EventId::Killed,
                   const Input &input = {})
    {
        int count = 0;
        for (int i = 0; i < stepsIn(seconds); ++i)
            count += int(std::ranges::count(rules.step(input), type, &Event::id));
        return count;
    }

    static void letBotFinish(Rules &rules)
    {
        for (int i = 0; i < stepsIn(400) && rules.outcome() == Outcome::Undecided; ++i)
            rules.step(botInput(rules));
    }

private slots:
    void onlyAutoAimIsFollowedByTheShadeAndNoShotHurtsIt()
    {
        for (const bool autoAim : {false, true}) {
            Rules rules(firstState(2, {.goal = Goal::Survive, .seconds = 60, .watched = true}, {},
                                   {}, autoAim, 1));
            const auto shades = [&] {
                return std::ranges::count(rules.state().units, Kind::Shade, &Unit::kind);
            };
            for (int step = 0; step < stepsIn(3); ++step)
                rules.step({});
            QCOMPARE(shades(), int(autoAim));
            for (int step = 0; step < stepsIn(1) && autoAim; ++step) {
                const Unit shade =
                    *std::ranges::find(rules.state().units, Kind::Shade, &Unit::kind);
                QCOMPARE(shade.hitPoints, traitsOf(Kind::Shade).hitPoints);
                rules.step(Input{.aim = shade.body.position - rules.state().player.position});
            }
        }
    }

    void thePlayerMovesEightWaysAndIsHeldInside()
    {
        Rules rules = with({});
        Input input;
        input.hold(Action::Left);
        input.hold(Action::Right);
        input.hold(Action::Up);
        run(rules, 1, {}, input);
        QVERIFY(distance(rules.state().player.position, Middle - Vec2{0, 220}) < 0.1);
        input.hold(Action::Right, false);
        run(rules, 6, {}, input);
        QVERIFY(distance(rules.state().player.position, Vec2{1, 1} * tuning.playerBerth) < 1);
    }

    void noShipLeavesAnyStagesFloor()
    {
        Random random(1);
        for (const BlasterGame game; const Stage &stage : game.journey().stages) {
            State state = quiet(readTerms(stage.file));
            state.player.position = state.terms.start;
            state.terms.seconds = 0;
            state.terms.goal = Goal::Clear;
            state.safeFor = 1'000'000;
            Rules rules(state);
            for (int leg = 0; leg < 40; ++leg) {
                run(rules, 1, {}, {.stick = Vec2::fromAngle(random.between(-Pi, Pi))});
                QVERIFY2(rules.field().room(rules.state().player.position) > 0,
                         qPrintable(stage.name));
            }
        }
    }

    void aWallStopsBulletsButARicochetComesBack()
    {
        const Terms walled{
            .shapes = {{.role = Shape::Role::Wall, .centre = {700, 300}, .half = {12, 200}}}};
        Rules plain = with({unit(Kind::Sniper, {800, 300})}, {bullet({600, 300}, {1, 0})}, walled);
        QCOMPARE(run(plain, 0.5F, EventId::Hit), 0);
        QVERIFY(plain.state().bullets.empty());

        Bullet bouncing = bullet({650, 200}, {1, 0});
        bouncing.weapon = Weapon::Ricochet;
        Rules rules = with({unit(Kind::Sniper, {550, 200})}, {bouncing}, walled);
        QCOMPARE(run(rules, 0.5F, EventId::Hit), 1);
    }

    void aLaserBurnsOnlyWhileLitAndAWellDrawsIn()
    {
        Rules laser = with({}, {},
                           {.shapes = {{.role = Shape::Role::Laser,
                                        .half = {200, 4},
                                        .period = 4,
                                        .phase = 0.5F,
                                        .duty = 0.5F}}});
        QCOMPARE(run(laser, 1.9F, EventId::Hurt), 0);
        QCOMPARE(run(laser, 0.2F, EventId::Hurt), 1);
        QCOMPARE(laser.state().loss, Loss::Laser);

        Rules well = with(
            {}, {},
            {.shapes = {{.role = Shape::Role::Well, .centre = {600, 300}, .half = {250, 250}}}});
        QCOMPARE(run(well, 1, EventId::Hurt), 1);
        QCOMPARE(well.state().loss, Loss::Well);
    }

    void theWatcherStrikesAtStillnessAndCirclesButNotAtWeaving()
    {
        const auto hits = [](float turn, int reverseEvery) {
            Rules rules = with({}, {}, {.watched = true});
            float heading = 0;
            int shelled = 0;
            for (int step = 0; step < stepsIn(15); ++step) {
                heading += step / reverseEvery % 2 == 0 ? turn : -turn;
                const Input input{.stick = turn == 0 ? Vec2{} : Vec2::fromAngle(heading)};
                if (findEvent(rules.step(input), EventId::Hurt))
                    shelled += rules.state().killer == Kind::Strike;
            }
            return shelled;
        };
        QVERIFY(hits(0, 1) >= 2);
        QVERIFY(hits(0.016F, 1'000'000) >= 2);
        QCOMPARE(hits(0.03F, 200), 0);
    }

    void aRouteThatRepeatsIsFencedOff()
    {
        const Terms watched{.watched = true};
        for (bool wanders = true; const BlindPattern &pattern : blindPatterns(with({}))) {
            // The first repeats nothing, and is left to the Shade.
            State state = with({}, {}, watched).state();
            state.autoAim = std::exchange(wanders, false);
            Rules rules(state);
            for (int step = 0; step < stepsIn(45); ++step)
                rules.step(pattern(step));
            QCOMPARE(rules.outcome(), Outcome::Lost);
        }

        Rules wanderer = with({}, {}, watched);
        Random random(1);
        for (int leg = 0; leg < 60; ++leg) {
            const Input input{.stick = Vec2::fromAngle(random.between(-Pi, Pi))};
            QCOMPARE(run(wanderer, 0.7F, EventId::Fenced, input), 0);
        }
    }

    void theNextShipStartsInTheOpenWithNothingFiredAtIt()
    {
        const Vec2 corner{tuning.playerBerth, tuning.playerBerth};
        State state = with({unit(Kind::Red, corner), unit(Kind::Shot, {900, 500}),
                            unit(Kind::Mortar, {900, 100}), makeStrike({120, 100})},
                           {}, {.watched = true})
                          .state();
        state.player.position = state.guess = corner;
        state.rightGuesses = tuning.guessesToStrike;
        Rules rules(state);
        QVERIFY(findEvent(rules.step({}), EventId::Hurt));
        QVERIFY(rules.field().room(rules.state().player.position) >= tuning.respawnBerth);
        QCOMPARE(rules.state().units.size(), 1U);
        QCOMPARE(run(rules, tuning.safeSeconds + 1, EventId::Struck), 0);
    }

    void theFieldChangesWithTheBossesFormAlsoWhenRestored()
    {
        Unit boss = unit(Kind::Sovereign, {800, 300});
        boss.hitPoints = traitsOf(Kind::BareSovereign).hitPoints + 1;
        Rules rules = with({boss}, {},
                           {.shapes = {{.role = Shape::Role::Laser, .half = {200, 4}, .form = 2}}});
        QVERIFY(rules.field().safety(Middle) > 0);
        rules.step(Input{.edges = {{Action::Primary}}});
        QVERIFY(rules.field().safety(Middle) < 0);
        QVERIFY(Rules(rules.state()).field().safety(Middle) < 0);
        QCOMPARE(run(rules, tuning.reshapeSeconds - 0.1F, EventId::Hurt), 0);
    }

    void aBossShovesAShipOutOfItsWayAsItComes()
    {
        Rules rules(firstState(1, {}, {{.kind = Kind::Sovereign, .where = Wave::Where::Player}}, {},
                               false, 1));
        QCOMPARE(run(rules, tuning.entranceSeconds + 0.5F, EventId::Hurt), 0);
        QCOMPARE(rules.state().boss()->warning, 0);
    }

    void theFirstStageOpensWithASwarm()
    {
        const BlasterGame game;
        Rules rules = begin(game.journey().stages[0], 1);
        run(rules, 1);
        QVERIFY(rules.state().units.size() >= 30);
    }

    void theFirstStageShellsAStillShipButSparesIt()
    {
        const BlasterGame game;
        Rules rules = with({}, {}, readTerms(game.journey().stages[0].file));
        QVERIFY(run(rules, 10, EventId::Spared) >= 2);
        QCOMPARE(rules.state().shipsLost(), 0);
        QVERIFY(!readTerms(game.journey().stages[1].file).lenient);
    }

    void endlessPlayOpensWithACrowd()
    {
        Rules rules(firstState(0, termsOf(FreeMode::Endless), {}, {}, false, 1));
        run(rules, 1);
        QVERIFY(rules.state().units.size() >= 60);
    }

    void aSwarmKeepsApartAndOffABoss()
    {
        constexpr Vec2 Heap{850, 300};
        std::vector<Unit> units{unit(Kind::Maw, Heap)};
        for (int i = 0; i < 20; ++i)
            units.push_back(unit(Kind::Mote, Heap + Vec2{-30 - float(i), float(i % 5)}));
        Rules rules = with(units);
        run(rules, 0.9F);
        for (const Unit &one : rules.state().units) {
            for (const Unit &other : rules.state().units)
                QVERIFY(&one == &other
                        || distance(one.body.position, other.body.position)
                            > (traitsOf(one.kind).size + traitsOf(other.kind).size) / 2);
        }
    }

    void theSovereignIsHurtOnlyFromInsideItsHalo()
    {
        for (const auto &[x, hits] : {std::pair{750.0F, 1}, {850.0F, 0}}) {
            Rules rules = with({unit(Kind::BareSovereign, {x, 300})}, {bullet(Middle, {1, 0})});
            QCOMPARE(run(rules, 0.5F, EventId::Hit), hits);
        }
    }

    void aWaspShowsItsLineAndKeepsToIt()
    {
        Rules rules = with({unit(Kind::Orange, {900, 300})});
        QCOMPARE(run(rules, 1.1F, EventId::WoundUp), 1);
        const Vec2 line = rules.state().units.at(0).line;
        QCOMPARE(run(rules, 1.2F, EventId::Hurt, {.stick = {0, 1}}), 0);
        QVERIFY(dot(rules.state().units.at(0).body.velocity, line) > 400);
    }

    void eachBossIsHurtOnlyAtItsWeakPoint()
    {
        const auto stops = [](const Rules &rules, int index, Vec2 side) {
            const Unit &unit = rules.state().units.at(index);
            return blocks(rules.state(), unit, unit.body.position + side);
        };
        const Rules warden = with({unit(Kind::Warden, {800, 300})});
        QVERIFY(!stops(warden, 0, {-60, 0}) && stops(warden, 0, {60, 0}));

        State hive = with({unit(Kind::Hive, {800, 300})}).state();
        QVERIFY(stops(Rules(hive), 0, {-60, 0}));
        hive.units.resize(1);
        QVERIFY(!stops(Rules(hive), 0, {-60, 0}));

        Unit maw = unit(Kind::Maw, {800, 300});
        QVERIFY(!stops(with({maw}), 0, {-60, 0}) && with({maw}).driftOfShip().x > 0);
        maw.age = stepsIn(4);
        QVERIFY(stops(with({maw}), 0, {-60, 0}) && with({maw}).driftOfShip() == Vec2{});

        Rules wyrm = with({unit(Kind::Wyrm, {950, 100})});
        run(wyrm, 3);
        QVERIFY(stops(wyrm, 0, {-60, 0}) && stops(wyrm, 5, {-60, 0}));
        State aimed = wyrm.state();
        aimed.bullets = {bullet(aimed.units.at(9).body.position, {0, 1})};
        wyrm = Rules(aimed);
        wyrm.step({});
        QCOMPARE(wyrm.state().units.at(0).hitPoints, aimed.units[0].hitPoints - 10);
    }

    void aViperDiesWithItsHead()
    {
        Rules rules = with({unit(Kind::Snake, {900, 100}), unit(Kind::Snake, {900, 500})});
        run(rules, 1);
        State state = rules.state();
        state.units[0].hitPoints = 10;
        state.bullets = {bullet(state.units[0].body.position, {1, 0})};
        state.bullets[0].hitPoints = 1000;
        rules = Rules(state);
        run(rules, 0.1F);
        QCOMPARE(rules.state().units.size(), 10U);
        QCOMPARE(rules.state().kills, 1);
    }

    void aGateBlowsUpWhatIsNearForDoublePoints()
    {
        State state = with({unit(Kind::Red, {600, 300}), unit(Kind::Red, {950, 50})}, {},
                           {.firing = Firing::Never})
                          .state();
        state.markers = {{.place = Middle}};
        state.fireIn = 0;
        Rules rules(state);
        QCOMPARE(run(rules, 0.5F, EventId::Fired), 0);
        QCOMPARE(rules.state().bestBlast, 1);
        QCOMPARE(rules.score(), 20);
    }

    void aZoneLetsOneFireAndKeepsEnemiesOutUntilItFades()
    {
        State state = with({unit(Kind::Red, {300, 300})}, {}, {.firing = Firing::InZones}).state();
        state.fireIn = 0;
        QVERIFY(!Rules(state).mayFire());
        state.markers = {{.type = Marker::Type::Zone, .place = Middle}};
        Rules rules(state);
        QCOMPARE(run(rules, tuning.zoneSeconds - 0.1F, EventId::Hurt), 0);
        QVERIFY(!rules.state().bullets.empty());
        QCOMPARE(run(rules, 1, EventId::Hurt), 1);
        QVERIFY(!rules.mayFire());
    }

    void aPickedWeaponRunsOut()
    {
        State state = quiet();
        state.markers = {{.type = Marker::Type::Crate, .place = Middle, .weapon = Weapon::Fan}};
        state.fireIn = 2;
        Rules rules(state);
        run(rules, 0.05F);
        QCOMPARE(rules.state().bullets.size(), 6U);
        run(rules, tuning.weaponSeconds);
        QCOMPARE(rules.state().weapon, Weapon::Own);
    }

    void theClockAndTheBeaconEndARound()
    {
        Rules survivor = with({}, {}, {.goal = Goal::Survive, .seconds = 2});
        run(survivor, 4);
        QCOMPARE(survivor.outcome(), Outcome::Won);

        Rules racer = with({}, {},
                           {.goal = Goal::Cores,
                            .target = 2,
                            .seconds = 2,
                            .route = {Middle, {50, 50}},
                            .secondsPerCore = 3});
        run(racer, 4.9F);
        QVERIFY(!racer.state().hasFailed());
        run(racer, 2);
        QVERIFY(racer.outcome() == Outcome::Lost && racer.state().loss == Loss::Time);

        Rules keeper = with({unit(Kind::Raider, {600, 300})}, {}, {.beacon = 1});
        run(keeper, 4);
        QVERIFY(keeper.outcome() == Outcome::Lost && keeper.state().loss == Loss::Beacon);

        Rules blitz(firstState(0, termsOf(FreeMode::Blitz), {}, {}, false, 1));
        run(blitz, float(tuning.blitzSeconds + 1));
        QVERIFY(blitz.outcome() == Outcome::TimeUp && blitz.state().shipsLost() > tuning.lives);
    }

    void aRestoredRoundHasTheSameFuture()
    {
        for (const BlasterGame game; const Stage &stage : game.journey().stages) {
            Rules rules =
                begin(stage, 1, {.ship = stage.number % 4, .drone = stage.number / 4 % 4});
            for (int step = 0; step < stepsIn(20); ++step) {
                rules.step(botInput(rules));
                QVERIFY2(step % 20 != 0 || rules.state().isValid(), qPrintable(stage.name));
            }
            State saved;
            QVERIFY(!fields::read(fields::write(rules.state()), saved));
            Rules restored(saved);
            for (int step = 0; step < stepsIn(3); ++step) {
                rules.step(botInput(rules));
                restored.step(botInput(restored));
            }
            QCOMPARE(stateHash(restored.state()), stateHash(rules.state()));
        }
    }

    void noBulletTunnels()
    {
        Random random(1);
        for (int i = 0; i < 500; ++i) {
            const Vec2 way = Vec2::fromAngle(random.between(-Pi, Pi));
            const Vec2 from{200, 150};
            Rules rules =
                with({unit(Kind::Rocket, from + way * random.between(30, 90), -way)},
                     {bullet(from + way.perpendicular() * random.between(-8.9F, 8.9F), way)});
            QCOMPARE(run(rules, 0.3F), 1);
        }
    }

    void aHitCostsOneLifeAndGivesAMomentOfSafety()
    {
        Rules rules =
            with({unit(Kind::Red, Middle)}, {}, {.shapes = {{.role = Shape::Role::Laser}}});
        QCOMPARE(run(rules, tuning.safeSeconds - 0.1F, EventId::Hurt), 1);
        QCOMPARE(run(rules, 0.2F, EventId::Hurt), 1);
    }

    void someLeaveAndSomeBounce()
    {
        Rules rules = with({unit(Kind::Yellow, {20, 50}), unit(Kind::Gnat, {20, 50})});
        run(rules, 1);
        QCOMPARE(rules.state().units.size(), 1U);
        QVERIFY(rules.state().units[0].body.velocity.x > 0);
    }

    void blueFiresWideningVolleysThenRests()
    {
        Unit blue = unit(Kind::Blue, {100, 300});
        float lastSpread = 0;
        for (const int wait : {stepsIn(0.35F), stepsIn(2.2F)}) {
            std::vector<Unit> shots;
            blue.actIn = 0;
            behave(blue, State(), Field(), shots);
            QCOMPARE(blue.actIn, wait);
            QVERIFY(shots.back().body.velocity.angle() > lastSpread);
            lastSpread = shots.back().body.velocity.angle();
        }
    }

    void splittingDodgingAndShielding()
    {
        Unit weak = unit(Kind::Splitter, {900, 300});
        weak.hitPoints = 10;
        Rules splitter = with({weak}, {bullet({850, 300}, {1, 0})});
        run(splitter, 0.2F);
        QCOMPARE(std::ranges::count(splitter.state().units, Kind::Shard, &Unit::kind), 3);

        for (const auto &[kind, from, hits] : {std::tuple{Kind::Dodger, 600.0F, 0},
                                               {Kind::Shielded, 700.0F, 0},
                                               {Kind::Shielded, 900.0F, 1}}) {
            Rules rules = with({unit(kind, {800, 300})},
                               {bullet({from, 300}, {from < 800 ? 1.0F : -1.0F, 0})});
            QCOMPARE(run(rules, 0.5F, EventId::Hit), hits);
        }
    }

    void aBombClearsTheFieldAndMovesABossOn()
    {
        Unit boss = unit(Kind::Warden, {900, 100});
        boss.hitPoints = traitsOf(Kind::AngryWarden).hitPoints + 50;
        Rules rules =
            with({boss, unit(Kind::Splitter, {100, 100}), unit(Kind::Shielded, {100, 500})});
        const Input press{.edges = {{Action::Primary}}};
        QCOMPARE(run(rules, 0.1F, EventId::Bombed, press), 1);
        QCOMPARE(rules.state().units.size(), 1U);
        QCOMPARE(rules.state().units[0].kind, Kind::AngryWarden);
    }

    void aSpawnIsAnnouncedAndHarmlessUntilThen()
    {
        Rules rules(firstState(1, {}, {{.where = Wave::Where::Player}}, {}, false, 1));
        QCOMPARE(run(rules, 1.15F, EventId::Hurt), 0);
        QCOMPARE(rules.state().units.at(0).hitPoints, 10);
        QCOMPARE(run(rules, 0.1F, EventId::Hurt), 1);

        State state;
        announce(state, Field(), {.count = 500}, -1);
        for (const Unit &announced : state.units)
            QVERIFY(announced.warning >= stepsIn(0.6F) && announced.warning <= stepsIn(1.2F));
    }

    void zeroIsAnOrdinaryTimeAndPlace()
    {
        const StageReader file(
            "{\"waves\": [{\"name\": \"a\", \"unit\": \"yellow\", \"at\": 0, \"where\": [0, 0]},"
            "{\"unit\": \"blue\", \"after\": \"a\", \"repeats\": 2, \"every\": 0.25}]}",
            "x");
        State state{.level = 1, .waves = readWaves(file)};
        for (int i = 0; i < 50; ++i) {
            runWaves(state, Field());
            QCOMPARE(state.units.size(), 1U);
        }
        QVERIFY(state.units[0].body.position.length() < 25);
        state.units.clear();
        for (int i = 0; i < 500; ++i)
            runWaves(state, Field());
        QCOMPARE(std::ranges::count(state.units, Kind::Blue, &Unit::kind), 2);
    }

    void aBadLevelNamesTheFileAndField_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("error");
        QTest::newRow("unit") << QByteArray("'unit': 'mauve'")
                              << "x.json: waves[1].unit must be one of: red, ";
        QTest::newRow("count") << QByteArray("'unit': 'red', 'count': 0")
                               << "x.json: waves[1].count must be a number from 1";
        QTest::newRow("at") << QByteArray("'unit': 'red', 'at': '2'")
                            << "x.json: waves[1].at must be a number";
        QTest::newRow("where") << QByteArray("'unit': 'red', 'where': [5, 601]")
                               << "x.json: waves[1].where[1] must";
        QTest::newRow("after") << QByteArray("'unit': 'red', 'after': 'b'")
                               << "x.json: waves[1].after must be one of: a";
        QTest::newRow("typo") << QByteArray("'unit': 'red', 'cuont': 2")
                              << "x.json: waves[1].cuont is not a known field";
        QTest::newRow("syntax") << QByteArray("unit") << "x.json: ";
    }

    void aBadLevelNamesTheFileAndField()
    {
        QFETCH(const QByteArray, fields);
        QFETCH(const QString, error);
        const StageReader file(
            QByteArray("{'waves': [{'name': 'a', 'unit': 'red'}, {" + fields + "}]}")
                .replace('\'', '"'),
            "x.json");
        readWaves(file);
        QVERIFY2(file.mistake().startsWith(error), qPrintable(file.mistake()));
    }

    void badTermsNameTheField()
    {
        for (const auto &[fields, error] :
             {std::pair{"'field': [{'is': 'lava'}]", "x: field[0].is must be one of: floor"},
              {"'field': [{'is': 'wall', 'size': [50, 50]}]", "x: start must be on the floor"},
              {"'win': 'kills'", "x: target must be a number"},
              {"'win': 'survive'", "x: seconds must be a number"},
              {"'target': 5", "x: target is not a known field"}}) {
            const StageReader file(QByteArray('{' + QByteArray(fields) + '}').replace('\'', '"'),
                                   "x");
            readTerms(file);
            QVERIFY2(file.mistake().startsWith(error), qPrintable(file.mistake()));
        }
    }

    void onlyAShipThatIsOwnedCanBeChosen()
    {
        const auto ware = [](std::string_view id) {
            return *std::ranges::find_if(Wares, [id](const Ware &each) { return each.id == id; });
        };
        Purse purse{{"coins", 200}};
        ware("needle").choose(purse);
        QCOMPARE(Ship(upgradesIn(purse).ship), Ship::Arrow);
        QVERIFY(ware("needle").buy(purse));
        QCOMPARE(Ship(upgradesIn(purse).ship), Ship::Needle);
        ware("arrow").choose(purse);
        QCOMPARE(Ship(upgradesIn(purse).ship), Ship::Arrow);
    }

    void aPurchaseIsWholeOrNothing()
    {
        Purse purse{{"coins", 44}};
        QVERIFY(Wares[0].buy(purse));
        QVERIFY(!Wares[0].buy(purse));
        QVERIFY((purse == Purse{{"coins", 29}, {"rate", 1}}));
        purse["coins"] = 10'000;
        while (Wares[0].buy(purse)) { }
        QCOMPARE(upgradesIn(purse).rate, Wares[0].most);
    }

    void everyStageIsWonWithNoUpgradesAndTheShopOutlastsThem()
    {
        Purse purse;
        for (const BlasterGame game; const Stage &stage : game.journey().stages) {
            bool won = false;
            for (std::uint32_t seed = 1; seed <= 30 && !won; ++seed) {
                Rules rules = begin(stage, seed);
                Player expert(rules, Skill::Expert, seed);
                while (rules.outcome() == Outcome::Undecided && rules.state().step < stepsIn(300))
                    rules.step(expert.next(rules));
                won = rules.won();
                purse["coins"] += won ? rules.earnings() : 0;
            }
            QVERIFY2(won, qPrintable(stage.name));
        }
        QVERIFY(purse["coins"] > 3000);
        for (const Ware &ware : Wares) {
            while (ware.buy(purse)) { }
        }
        QVERIFY(Wares[0].owned(purse) == Wares[0].most && Wares.back().owned(purse) == 0);
    }

    void thePrizesOfTheFirstWorldBuyAShipAndSomeUpgrades()
    {
        Purse purse;
        for (int level = 1; level <= 6; ++level)
            purse["coins"] += Rules(State{.level = level, .endedFor = 1}).earnings();
        for (const std::string_view id : {"rate", "speed", "magnet", "needle"})
            QVERIFY(std::ranges::find_if(Wares, [id](const Ware &ware) {
                        return ware.id == id;
                    })->buy(purse));
    }

    void everyShipBeatsTheFirstBoss()
    {
        const BlasterGame game;
        for (int ship = 0; ship < int(Ship::Count); ++ship) {
            Rules rules = begin(game.journey().stages[5], 1, {.ship = ship});
            letBotFinish(rules);
            QCOMPARE(rules.outcome(), Outcome::Won);
        }
    }

    void theWavesDoNotDependOnLootOrOnWhereThePlayerIs()
    {
        const auto newcomers = [](const State &state) {
            std::vector<std::tuple<Kind, int>> all;
            all.reserve(state.waves.size());
            for (const Wave &wave : state.waves)
                all.emplace_back(wave.kind, wave.count);
            return all;
        };
        Rules hunter(State{.random = Random(3), .safeFor = 1'000'000});
        Rules idler(hunter.state());
        for (int step = 0; step < stepsIn(9 * tuning.waveSeconds); ++step) {
            hunter.step(botInput(hunter));
            idler.step({});
            if (step % stepsIn(tuning.waveSeconds) == 0)
                QVERIFY(!newcomers(hunter.state()).empty()
                        && newcomers(hunter.state()) == newcomers(idler.state()));
        }
        QVERIFY(hunter.state().kills > idler.state().kills);
    }

    void lateEndlessWavesPassAThousandUnits()
    {
        State state{.endlessWave = 59};
        planEndless(state);
        runWaves(state, Field());
        QVERIFY(state.units.size() > 1000);
    }
};

QTEST_GUILESS_MAIN(TestBlaster)
#include "games/tst_blaster.moc"
