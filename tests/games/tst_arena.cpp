#include "games/arena/rules/players.h"
#include "support/suite.h"

using namespace arena;

class TestArena : public QObject
{
    Q_OBJECT

    /// A solid snake that has come to `head` in a straight line.
    static Snake lying(Vec2 head, float heading, int mass = 50)
    {
        Snake snake{.alive = true,
                    .age = tuning.shieldSteps,
                    .mass = mass,
                    .head = head - Vec2::fromAngle(heading) * 900,
                    .heading = heading,
                    .command = {heading}};
        snake.moveHeadTo(head);
        return snake;
    }

    static World with(std::vector<Snake> snakes, std::vector<Food> food = {})
    {
        return World(State{.radius = 2000, .snakes = std::move(snakes), .food = std::move(food)});
    }

    /// Every snake keeps its command.
    static void run(World &world, int steps)
    {
        std::vector<Command> commands;
        for (const Snake &snake : world.state().snakes)
            commands.push_back(snake.command);
        for (int i = 0; i < steps; ++i) {
            driveBots(world, commands);
            world.step(commands);
        }
    }

    static const Snake &snake(const World &world, int index) { return world.state().snakes[index]; }

private slots:
    void eachSeatSteersScoresAndHearsForItself()
    {
        Rules rules(World({.drivers = {Driver::Person, Driver::Person}, .seed = 1}).state());
        const std::array inputs{Input{.stick = {1, 0}}, Input{.stick = {0, -1}}};
        std::array<int, 2> eaten{};
        while (rules.outcome(0) == Outcome::Undecided && rules.outcome(1) == Outcome::Undecided) {
            for (const Event &event : rules.step(std::span<const Input>(inputs)))
                eaten.at(event.seat) += event.id == EventId::Ate ? event.amount : 0;
        }
        QCOMPARE(rules.state().snakes[0].command.heading, 0.0F);
        QCOMPARE(rules.state().snakes[1].command.heading, -Pi / 2);
        QVERIFY(rules.outcome(0) != rules.outcome(1) && eaten[0] != eaten[1]);
        QCOMPARE(rules.score(0), eaten[0]);
        QCOMPARE(rules.score(1), eaten[1]);
    }

    void turningIsLimitedEvenStraightBack()
    {
        Snake thin = lying({}, 0, tuning.startMass);
        thin.advance({Pi});
        QVERIFY(std::abs(std::abs(degrees(thin.heading)) - 500.0F / 60) < 0.01);
        for (int i = 0; i < 21; ++i)
            thin.advance({Pi});
        QVERIFY(std::abs(wrapped(thin.heading - Pi)) < 0.001);

        Snake thick = lying({}, 0, 2000);
        thick.advance({1});
        QVERIFY(degrees(thick.heading) < 250.0F / 60);
        QVERIFY(thick.radius() > thin.radius() && thick.segments() > thin.segments());
    }

    void theBodyIsEvenlySpacedAtAnySpeed()
    {
        Random random(1);
        Snake snake = lying({}, 0, 250);
        for (int i = 0; i < 2000; ++i) {
            snake.advance({random.between(-Pi, Pi), i / 50 % 2 == 1});
            QCOMPARE(std::ssize(snake.trail), snake.segments());
            for (std::size_t k = 1; k < snake.trail.size(); ++k)
                QVERIFY(std::abs(distance(snake.trail[k], snake.trail[k - 1]) - tuning.spacing)
                        < 0.1);
        }
    }

    void boostIsFasterAndShedsMassAsFood()
    {
        Snake booster = lying({}, 0, 30);
        booster.command.boost = true;
        World world = with({booster, lying({0, 500}, 0)});
        run(world, 60);
        QVERIFY(std::abs(snake(world, 0).head.x / snake(world, 1).head.x - 1.8) < 0.01);
        run(world, 200);
        QCOMPARE(snake(world, 0).mass, tuning.startMass);
        QVERIFY(!snake(world, 0).boosting);
        QCOMPARE(world.state().food.size(), 20U);
    }

    void theWallKillsAndTheDeadBecomeFood()
    {
        World world = with({lying({1950, 0}, 0, 100)});
        run(world, 20);
        QVERIFY(!snake(world, 0).alive);
        int remains = 0;
        for (const Food &food : world.state().food)
            remains += food.value;
        QVERIFY(remains > 70 && remains <= 80);
    }

    void itsOwnBodyIsSafe()
    {
        World world = with({lying({}, 0, 500)});
        for (int i = 0; i < 600; ++i)
            world.step(std::array{Command{wrapped(snake(world, 0).heading + 1)}});
        QVERIFY(snake(world, 0).alive);
    }

    void nothingTunnelsAtBoostSpeed()
    {
        Random random(1);
        for (int i = 0; i < 300; ++i) {
            Snake rammer = lying({random.between(-25, 0), random.between(-45, -35)}, Pi / 2, 14);
            rammer.command.boost = true;
            World world = with({rammer, lying({30, 0}, 0, 12)});
            run(world, 15);
            QVERIFY(!snake(world, 0).alive);
            QVERIFY(snake(world, 1).alive);
            QCOMPARE(snake(world, 1).kills, 1);
        }
    }

    void meetingsDoNotDependOnTheOrderOfSnakes()
    {
        World headOn = with({lying({-60, 0}, 0), lying({60, 0}, Pi)});
        run(headOn, 30);
        QVERIFY(!snake(headOn, 0).alive && !snake(headOn, 1).alive);

        Random random(1);
        for (int i = 0; i < 300; ++i) {
            const float angle = random.between(1, 5);
            const Snake a = lying({-random.between(50, 90), 0}, 0, 10 + random.below(200));
            const Snake b = lying(Vec2::fromAngle(angle) * -70, angle, 10 + random.below(200));
            World one = with({a, b});
            World other = with({b, a});
            run(one, 40);
            run(other, 40);
            QCOMPARE(snake(one, 0).alive, snake(other, 1).alive);
            QCOMPARE(snake(one, 1).alive, snake(other, 0).alive);
        }
    }

    void foodGoesToTheNearestMouthInReach()
    {
        World world = with({lying({0, -35}, 0), lying({0, 30}, 0)},
                           {{.position = {5, 0}, .value = 4}, {.position = {5, 90}}});
        run(world, 1);
        QCOMPARE(snake(world, 0).mass, 50);
        QCOMPARE(snake(world, 1).mass, 54);
        QCOMPARE(world.state().food.size(), 1U);
    }

    void aNewbornIsIntangibleForTwoSeconds()
    {
        Snake newborn = lying({-60, 0}, 0);
        newborn.age = 0;
        World world = with({newborn, lying({60, 0}, Pi)});
        run(world, 119);
        QVERIFY(snake(world, 0).alive && snake(world, 1).alive && !snake(world, 0).solid());
        run(world, 1);
        QVERIFY(snake(world, 0).solid());
    }

    void theArenaStaysStockedAndBirthsAreInTheClear()
    {
        World world({.drivers = mixOfBots(50, 50, 20), .seed = 1, .mostHeadStart = 300});
        int births = 0;
        for (int step = 0; step < 3000; ++step) {
            run(world, 1);
            const State &state = world.state();
            QCOMPARE(std::ranges::count(state.food, true, &Food::wild), state.wildFood);
            for (const Snake &newborn : state.snakes) {
                if (!newborn.alive || newborn.age > 0)
                    continue;
                ++births;
                world.bodies().queryDisc(newborn.head, 120, [&](const Grid::Entry &entry) {
                    QVERIFY(!state.snakes[entry.id].alive);
                });
            }
        }
        QVERIFY(births > 20);
        QVERIFY(world.state().isValid());
    }

    void peopleRespawnOnlyInAMatchWhichEndsOnTime()
    {
        for (const bool timed : {false, true}) {
            World world(State{.radius = 2000, .timed = timed, .snakes = {lying({1990, 0}, 0)}});
            run(world, 130);
            QCOMPARE(snake(world, 0).alive, timed);
            run(world, 180 * 60 - 130);
            QCOMPARE(world.state().finished(), timed);
        }
    }

    void aMatchKeepsAThirdAndRanksByTheScoreThatIsShown()
    {
        World world(State{.radius = 2000,
                          .timed = true,
                          .lastStep = 30,
                          .snakes = {lying({1990, 0}, 0, 300), lying({}, 0, 120)}});
        QCOMPARE(world.state().winner(), 0);
        run(world, 30);
        QCOMPARE(world.state().score(0), 89);
        QCOMPARE(world.state().winner(), 1);
        QCOMPARE(world.state().outcome(0), Outcome::TimeUp);
        QCOMPARE(world.state().outcome(1), Outcome::Won);
    }

    void teamMatesPassThroughEachOtherAndWinTogether()
    {
        std::vector snakes{lying({-60, 0}, 0, 70), lying({60, 0}, Pi, 70), lying({0, 900}, 0, 100)};
        snakes[0].team = snakes[1].team = 1;
        snakes[2].team = 0;
        World world = with(snakes);
        run(world, 40);
        QCOMPARE(snake(world, 0).deaths + snake(world, 1).deaths, 0);
        QCOMPARE(world.state().ranking().front(), 2);
        QVERIFY(world.state().wins(0) && world.state().wins(1) && !world.state().wins(2));
    }

    void aRingClosesUntilOneIsLeft()
    {
        World world(
            {.drivers = mixOfBots(12, 50, 20), .seed = 1, .seconds = 40, .format = Format::Ring});
        while (!world.state().finished()) {
            const float before = world.bounds().radius;
            run(world, 1);
            QVERIFY(world.bounds().radius <= before);
        }
        const State &state = world.state();
        QVERIFY(std::ranges::count(state.snakes, true, &Snake::alive) <= 2);
        QVERIFY(std::ranges::all_of(state.snakes, [](const Snake &s) { return s.deaths <= 1; }));
        QVERIFY(snake(world, state.winner()).alive
                || snake(world, state.winner()).age <= tuning.lostSteps);
    }

    void aFeastIsCalledAndThenServedThere()
    {
        State state{
            .radius = 2000, .feastSteps = tuning.feastSteps, .snakes = {lying({1999, 0}, 0)}};
        state.step = tuning.feastSteps / 2 - 60;
        const Feast feast = state.feast().value();
        World world(state);
        const auto served = [&] {
            return std::ranges::count_if(world.state().food, [&](const Food &food) {
                return distance(food.position, feast.place) <= tuning.feastRadius + 1
                    && food.value == 5;
            });
        };
        run(world, 59);
        QCOMPARE(served(), 0);
        run(world, 600);
        QVERIFY(served() >= 60 && !world.feast());
    }

    void eachPowerUpDoesItsWork()
    {
        const auto after = [](Power power, bool boost, std::vector<Snake> others = {}) {
            others.insert(others.begin(), lying({}, 0))->command.boost = boost;
            World world =
                with(others, {{.position = {5, 0}, .power = power}, {.position = {60, 100}}});
            run(world, 45);
            return world.state().snakes;
        };
        QCOMPARE(after(Power::None, false)[0].mass, 51);
        QCOMPARE(after(Power::Magnet, false)[0].mass, 52);
        QCOMPARE(after(Power::Turbo, true)[0].mass, 51);
        const Snake across = lying({90, -300}, -Pi / 2, 510);
        QVERIFY(!after(Power::None, false, {across})[0].alive);
        QVERIFY(after(Power::Ghost, false, {across})[0].alive);
        const std::vector bitten = after(Power::Fang, false, {across});
        QVERIFY(bitten[0].alive && bitten[0].mass > 60 && bitten[1].mass < 480);
    }

    void circlingCostsLengthOnlyInEndlessPlay()
    {
        for (const bool timed : {false, true}) {
            World world(State{.radius = 2000, .timed = timed, .snakes = {lying({}, 0, 100)}});
            for (int i = 0; i < 300; ++i)
                world.step(std::array{Command{wrapped(snake(world, 0).heading + 1)}});
            QCOMPARE(snake(world, 0).mass < 100, !timed);
        }
    }

    void aVentKillsOnlyAfterItsWarningAndACurrentCarries()
    {
        const Hazard vent{.kind = Hazard::Kind::Vent, .radius = 900, .period = 200};
        World world(
            State{.radius = 2000,
                  .course = {.hazards = {vent}, .currents = {{{0, -900}, {0, 900}, 900, 60}}},
                  .snakes = {lying({}, 0)}});
        run(world, 120);
        QVERIFY(snake(world, 0).alive && vent.heatAt(120) > 0.5F);
        QCOMPARE(qRound(snake(world, 0).head.y), 120);
        run(world, 25);
        QCOMPARE(snake(world, 0).killer, FirstHazard - int(Hazard::Kind::Vent));
    }

    void aLanternNeedsAWholeTurn()
    {
        World world(State{.radius = 2000,
                          .quest = {.tasks = {{Task::Kind::Coil, 1, {{}}}}},
                          .snakes = {lying({100, 0}, Pi / 2)}});
        const auto circle = [&](int steps) {
            for (; steps > 0; --steps)
                world.step(std::array{Command{snake(world, 0).head.perpendicular().angle()}});
        };
        circle(200);
        QVERIFY(!world.state().quest.won());
        circle(50);
        QVERIFY(world.state().quest.won());
        circle(tuning.wonSteps);
        QCOMPARE(world.state().outcome(0), Outcome::Won);
    }

    void aNemesisComesOnlyForALeaderAndLeavesInTheEnd()
    {
        for (const int rivalMass : {20, 900}) {
            State state{.radius = 20'000,
                        .nemesis = {.snake = 4, .steps = 0},
                        .snakes = {lying({}, 0, 100)}};
            for (const float y : {5000.0F, 6000.0F, 7000.0F})
                state.snakes.push_back(lying({0, y}, 0, rivalMass));
            state.snakes.push_back({.driver = Driver::Nemesis});
            World world(state);
            run(world, tuning.tremorSteps + 2);
            QCOMPARE(snake(world, 4).alive, rivalMass < 100);
            QVERIFY(world.state().isValid());
        }
        World world(State{.radius = 2000,
                          .nemesis = {1, Nemesis::Phase::Lunging, 0, 1, tuning.lungesPerVisit},
                          .snakes = {lying({}, 0), lying({0, 500}, 0)}});
        run(world, tuning.prowlSteps + 2);
        QVERIFY(!snake(world, 1).alive && snake(world, 0).kills == 0);
    }

    void aLungeKillsWhoeverIgnoresItAndPaysWhoeverBeatsIt()
    {
        const auto answered = [](Command answer) {
            State state{.radius = 9000,
                        .nemesis = {.snake = 1, .steps = 0},
                        .snakes = {lying({}, 0, 400), {.driver = Driver::Nemesis}}};
            World world(state);
            for (int i = 0; i < 600 && !world.state().nemesis.attacks(); ++i)
                run(world, 1);
            run(world, 15);
            state = world.state();
            state.snakes[0].command = answer;
            world = World(state);
            run(world, 150);
            return world.state();
        };
        QCOMPARE(answered({0}).snakes[0].killer, 1);
        const State turned = answered({Pi});
        QVERIFY(turned.snakes[0].alive && turned.snakes[1].alive);
        const State dared = answered({0, true});
        QVERIFY(dared.snakes[0].alive && !dared.snakes[1].alive);
        QVERIFY(dared.snakes[0].mass > 350 + tuning.prizePerVisit);
        QCOMPARE(dared.nemesis.spareLives, 1);
    }

    void aSpareLifeSavesFromOneSnake()
    {
        World world(State{.radius = 2000,
                          .nemesis = {.spareLives = 1},
                          .snakes = {lying({}, 0), lying({90, -300}, -Pi / 2, 510)}});
        run(world, 45);
        QVERIFY(snake(world, 0).alive);
        QCOMPARE(world.state().nemesis.spareLives, 0);
    }

    void aGiantBitesABodyAndBacksOff()
    {
        Snake giant = lying({-200, -90}, Pi / 2, 1300);
        giant.driver = Driver::Giant;
        giant.age = tuning.lungePeriod - tuning.lungeSteps;
        World world(State{.radius = 2000,
                          .quest = {.tasks = {{Task::Kind::Survive, 9, {}}}},
                          .snakes = {lying({}, 0, 410), giant}});
        run(world, 35);
        QCOMPARE(snake(world, 0).mass, 410 - tuning.mostBitten);
        QVERIFY(snake(world, 0).alive && snake(world, 1).head.y < -60);
    }

    void onlyALungeEndsInAGeyser()
    {
        for (const bool lunges : {false, true}) {
            Snake giant = lying({-200, 0}, 0, 1300);
            giant.driver = Driver::Giant;
            giant.age = lunges ? tuning.lungePeriod - tuning.lungeSteps : tuning.lungePeriod;
            World world(State{.radius = 2000,
                              .quest = {.tasks = {{Task::Kind::Bait, 2, {{}, {0, 900}}}}},
                              .snakes = {lying({600, 0}, 0), giant}});
            run(world, 90);
            QCOMPARE(world.state().quest.done, int(lunges));
            QCOMPARE(snake(world, 1).mass < 1300, lunges);
        }
    }

    void aLossRemembersHowNearItCame()
    {
        World world(State{.radius = 2000,
                          .quest = {.tasks = {{Task::Kind::Grow, 160, {}}}, .lives = 2},
                          .snakes = {lying({1950, 0}, 0, 90)}});
        run(world, 30);
        QVERIFY(world.state().quest.share() < 0.2F);
        QCOMPARE(world.state().quest.best, 0.5F);
    }

    void endlessPlayBeginsWellInsideAndOnEveryFloor()
    {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            const Rules rules(Rules::Mode::Endless, Rules::Rivals::Normal, 0, seed);
            QVERIFY(rules.state().snakes[0].head.length() <= rules.state().radius / 2);
            QCOMPARE(int(rules.state().course.scenery), int(seed % 4));
        }
    }

    void eachLevelOutlivesAndOutscoresTheOneBelow()
    {
        constexpr int Steps = 120 * 60;
        std::array<double, 3> deaths{};
        std::array<double, 3> peaks{};
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            World::Plan plan{.seed = seed};
            for (int i = 0; i < 30; ++i)
                plan.drivers.push_back(Driver(i % 3));
            World world(plan);
            std::vector<Command> commands(30);
            for (int step = 0; step < Steps; ++step) {
                driveBots(world, commands);
                for (const Changes::Death &death : world.step(commands).deaths)
                    ++deaths[death.snake % 3];
            }
            for (int i = 0; i < 30; ++i)
                peaks[i % 3] += snake(world, i).peakMass;
        }
        for (int level = 0; level < 3; ++level)
            qInfo("level %d: %.2f deaths a minute, peak %.0f", level, deaths[level] / 400,
                  peaks[level] / 200);
        for (int level = 1; level < 3; ++level) {
            QVERIFY(deaths[level] * 1.3 < deaths[level - 1]);
            QVERIFY(peaks[level] > 1.3 * peaks[level - 1]);
        }
    }
};

QTEST_GUILESS_MAIN(TestArena)
#include "games/tst_arena.moc"
