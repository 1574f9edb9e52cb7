#include "games/arena/arenapodium.h"
#include "games/arena/online/match.h"
#include "games/arena/online/replica.h"
#include "games/arena/rules/players.h"
#include "support/suite.h"

using namespace arena;
using namespace arena::online;

namespace {

using Mode = Terms::Mode;

/// One minute, on normal skill. People take sides in turn.
struct Table
{
    Table(Mode mode, int people, int botsOption, std::uint32_t seed = 1)
        : match({U8(mode), 0, U8(botsOption), 1}, entrants(people), seed)
    { }

    static std::vector<net::Entrant> entrants(int count)
    {
        std::vector<net::Entrant> people;
        people.reserve(count);
        for (int seat = 0; seat < count; ++seat)
            people.push_back({seat, seat % 2, quint64(seat + 1)});
        return people;
    }

    /// Nobody steers but `active`, who plays as a good bot does.
    void play(int ticks, std::optional<int> active = {})
    {
        for (; ticks > 0 && !match.finished(); --ticks) {
            if (active) {
                const Snake &snake = state.snakes[*active];
                const auto command =
                    PackedCommand::of(commandOf(botInput(World(state), *active, snake), snake));
                match.receive(*active,
                              net::wire::write(Steer{sent, std::vector(StepsPerUpdate, command)}));
                sent += StepsPerUpdate;
            }
            match.tick();
        }
    }

    /// Past the countdown, in a bare field, with everyone solid and earning.
    void clear()
    {
        play(CountdownSteps / StepsPerUpdate);
        state.wildFood = 0;
        for (Food &food : state.food)
            food.value = 0;
        for (Snake &snake : state.snakes) {
            snake.age = tuning.shieldSteps;
            snake.steered = true;
        }
        play(1);
    }

    void crash(int victim, int killer)
    {
        // Or the kill would earn a magnet, and so a meal.
        state.snakes[killer].gain(Power::Turbo);
        state.snakes[victim].head = state.snakes[killer].along(80);
        play(1);
    }

    void hitWall(int seat)
    {
        while (!state.snakes[seat].alive)
            play(1);
        state.snakes[seat].head = {0, state.radius + 20};
        play(1);
    }

    Podium podium() const
    {
        return {net::wire::read<Report>(match.report()).value(), {{0, "Al"}, {1, "Bo"}}, 0};
    }

    Match match;
    State &state = const_cast<State &>(match.state());
    U16 sent = 0;
};

constexpr int WholeMatch = 10'000;

} // namespace

class TestMatch : public QObject
{
    Q_OBJECT

private slots:
    void anIdlePlayerLosesToAnActiveOne_data()
    {
        QTest::addColumn<int>("mode");
        for (int mode = 0; mode < int(Mode::Count); ++mode)
            QTest::addRow("%d", mode) << mode;
    }

    void anIdlePlayerLosesToAnActiveOne()
    {
        QFETCH(const int, mode);
        for (const int seed : {1, 2, 3, 4}) {
            const int active = seed % 2;
            Table table(Mode(mode), 2, 2, seed);
            table.play(WholeMatch, active);
            const net::Result idler = table.match.resultOf(1 - active);
            const net::Result player = table.match.resultOf(active);
            QVERIFY(!idler.won && idler.score == 0 && player.place < idler.place);
            QVERIFY(player.won || Mode(mode) == Mode::AgainstBots);
        }
    }

    void nobodyWinsByTouchingNothing()
    {
        Table table(Mode::Teams, 2, 2);
        table.play(WholeMatch);
        QVERIFY(table.state.snakes[0].peakMass > tuning.startMass);
        QVERIFY(!table.state.wins(0) && !table.state.wins(1) && !table.state.soleLeader());
        QCOMPARE(table.podium().verdict(), "Nobody scored");
    }

    void aKillPaysItsBountyAndADeathCostsNoPoints()
    {
        Table table(Mode::Teams, 2, 1);
        table.clear();
        table.state.snakes[1].points = 40;
        const int before = table.state.score(0);
        table.state.snakes[2].mass = 30;
        table.crash(2, 0);
        QCOMPARE(table.state.score(0) - before, 10 + 10);
        table.state.snakes[0].points = 0;
        for (Food &food : table.state.food)
            food.value = 0;
        table.state.snakes[1].mass = 90;
        table.crash(1, 0);
        QVERIFY(!table.state.snakes[1].alive);
        const Podium podium = table.podium();
        QCOMPARE(podium.verdict(), "Blue team wins!");
        // For a rival, for their length, and for their crown.
        QCOMPARE(table.state.bountyOn(1), 30 + 30 + 20);
        QCOMPARE(podium.reason(), "Blue team  80 : 40  Red team");
        QCOMPARE(podium.awardOf(0), "Got Bo ×1");
    }

    void aRingTakesThreeLivesAndLingersOnTheLast()
    {
        Table table(Mode::Ring, 2, 0);
        table.clear();
        for (const int left : {2, 1, 0}) {
            QVERIFY(!table.state.decided());
            table.state.snakes[0].head = {-600, 0};
            table.state.snakes[0].heading = table.state.snakes[0].command.heading = 0;
            table.hitWall(1);
            QCOMPARE(table.state.score(1), left);
        }
        const int crash = table.state.step;
        table.hitWall(0);
        table.play(WholeMatch);
        QVERIFY(table.state.step - crash > 2 * tuning.stepsPerSecond);
        QVERIFY(table.state.step - crash <= tuning.lingerSteps);
        const Podium podium = table.podium();
        QCOMPARE(podium.verdict(), "You win!");
        QCOMPARE(podium.reason(), "Bo hit the wall");
        QCOMPARE(podium.steps().front().toMap().value("score"), "3 lives left");
        QCOMPARE(podium.awardOf(1), "Daredevil: 3 crashes");
    }

    void circlingLosesARingAfterAWarning()
    {
        Table table(Mode::Ring, 2, 0);
        Replica replica(net::Roster{.people = {{}}, .setup = table.match.setup()});
        int warnings = 0;
        for (U16 step = 0; !table.match.finished(); step += StepsPerUpdate) {
            const auto circle = PackedCommand::of({wrapped(table.state.snakes[0].heading + 2)});
            table.match.receive(0,
                                net::wire::write(Steer{step, std::vector(StepsPerUpdate, circle)}));
            table.play(1, 1);
            replica.receive(net::wire::read<Update>(table.match.updateFor(0)).value());
            replica.catchUp();
            const Snake &seen = replica.state().snakes[0];
            warnings += int(seen.dizzy() && seen.deaths == 0);
        }
        QVERIFY(warnings * StepsPerUpdate > 2 * tuning.stepsPerSecond);
        QCOMPARE(replica.state().snakes[0].killer, Dizziness);
        QCOMPARE(table.podium().verdict(), "Bo wins!");
        QCOMPARE(table.podium().reason(), "Al circled too long");
    }

    void aLatecomerToARingHasTheFewestLives()
    {
        Table table(Mode::Ring, 2, 0);
        table.clear();
        table.hitWall(1);
        table.match.join(2, {.token = 9});
        QCOMPARE(table.state.score(2), 2);
        QVERIFY(table.state.snakes[2].alive);
    }

    void botsStaySmallerThanTheLongestPerson()
    {
        Table table(Mode::FreeForAll, 2, 2);
        table.play(WholeMatch, 0);
        const std::vector<Snake> &snakes = table.state.snakes;
        for (const Snake &bot : std::span(snakes).subspan(2))
            QVERIFY(bot.peakMass < 0.7 * snakes[0].peakMass);
    }

    void comingAndGoingCostsNobodyPoints()
    {
        Table table(Mode::Teams, 1, 0);
        table.state.snakes[0].points = 21;
        table.state.snakes[1].points = 42;
        table.match.join(1, {.side = 1, .token = 9});
        QCOMPARE(table.state.teamScore(1), 42);
        const Replica replica(net::Roster{.people = {{}}, .setup = table.match.setup()});
        QCOMPARE(replica.state().teamScore(1), 42);

        table.state.snakes[1].points = 8;
        table.match.leave(1);
        QCOMPARE(table.state.teamScore(1), 50);
        table.match.join(1, {.side = 0, .token = 10});
        table.match.join(2, {.side = 1, .token = 9});
        QCOMPARE(table.state.score(1), 0);
        QCOMPARE(table.state.score(2), 8);
        QCOMPARE(table.podium().reason(), "Red team  50 : 21  Blue team");
    }

    void aTeamPodiumStandsInOrderOfPoints()
    {
        Table table(Mode::Teams, 3, 0);
        table.state.snakes[0].points = 539;
        table.state.snakes[1].points = 401;
        table.state.snakes[2].points = 381;
        QCOMPARE(table.podium().steps().at(1).toMap().value("score"), "401");
    }

    void whatASnakeShedsEarnsItNothing()
    {
        Table table(Mode::FreeForAll, 2, 0);
        table.clear();
        Snake &snake = table.state.snakes[0];
        snake.mass = 60;
        snake.points = 0;
        for (U16 step = 0; step < 300; step += StepsPerUpdate) {
            const auto circle = PackedCommand::of({wrapped(snake.heading + 2), true});
            table.match.receive(0,
                                net::wire::write(Steer{step, std::vector(StepsPerUpdate, circle)}));
            table.play(1);
        }
        QVERIFY(snake.boosting && snake.mass > 60 - 300 / tuning.stepsPerShedMass / 2);
        QCOMPARE(snake.points, 0);
    }

    void thereIsARedBotForEachPerson()
    {
        const auto reds = [](const Table &table) {
            return std::ranges::count(table.state.snakes, 1, &Snake::team);
        };
        for (const int botsOption : {0, 2, 4}) {
            Table table(Mode::AgainstBots, 2, botsOption);
            QCOMPARE(reds(table), 2);
            table.match.join(2, {});
            QCOMPARE(reds(table), 3);
            table.match.leave(0);
            QCOMPARE(reds(table), 2);
        }
    }

    void winningBotsTopThePodium()
    {
        Table table(Mode::AgainstBots, 1, 0);
        table.play(300);
        QCOMPARE(table.podium().verdict(), "The bots win");
        QCOMPARE(table.podium().steps().front().toMap().value("name"), "Pretzel");
    }

    void friendsWhoGoStraightOnDoNotMeet()
    {
        for (int people = 2; people <= 8; ++people) {
            Table table(Mode::FreeForAll, people, 0);
            table.play((CountdownSteps + 5 * tuning.stepsPerSecond) / StepsPerUpdate);
            QCOMPARE(std::ranges::count(table.state.snakes, 0, &Snake::deaths), people);
        }
    }

    void theFieldShowsAndStandsStillThroughTheCountdown()
    {
        Table table(Mode::FreeForAll, 1, 2);
        Replica replica(net::Roster{.people = {{}}, .setup = table.match.setup()});
        const Vec2 start = table.state.snakes[0].head;
        QList<int> counts;
        while (table.state.step < 6) {
            table.play(1);
            replica.receive(net::wire::read<Update>(table.match.updateFor(0)).value());
            for (int i = 0; i < StepsPerUpdate; ++i)
                replica.step({1});
            table.match.receive(0, net::wire::write(replica.takeSteer().value()));
            if (!counts.contains(replica.countdown()))
                counts << replica.countdown();
            QVERIFY(!replica.state().food.empty());
            QVERIFY(replica.countdown() < 2 || replica.state().snakes[0].head == start);
        }
        QCOMPARE(counts, QList({3, 2, 1, 0}));
        QVERIFY(replica.state().snakes[0].head != start);
    }
};

QTEST_GUILESS_MAIN(TestMatch)
#include "net/tst_match.moc"
