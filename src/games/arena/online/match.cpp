#include "games/arena/online/match.h"

#include "games/arena/rules/players.h"

#include <QRandomGenerator>

namespace arena::online {
namespace {

template <typename Message>
bool holdsValid(QByteArrayView bytes)
{
    const std::optional<Message> message = net::wire::read<Message>(bytes);
    return message && message->isValid();
}

/// A few friends start round the middle, like the arms of a pinwheel: near enough to find each
/// other, and on paths that do not meet. A crowd is scattered.
void lineUp(std::span<Snake> people)
{
    constexpr std::size_t MostInLine = 8;
    if (people.size() > MostInLine)
        return;
    for (std::size_t seat = 0; seat < people.size(); ++seat) {
        Snake &snake = people[seat];
        const float bearing = 2 * Pi * float(seat) / float(people.size());
        snake.head = Vec2::fromAngle(bearing) * (tuning.leastArenaRadius / 2);
        snake.heading = snake.command.heading = wrapped(bearing + 0.75F * Pi);
        for (int i = 0; i < std::ssize(snake.trail); ++i)
            snake.trail.rbegin()[i] =
                snake.head - Vec2::fromAngle(snake.heading) * (float(i) * tuning.spacing);
    }
}

World startingWorld(const Terms &terms, const std::vector<net::Entrant> &people, std::uint32_t seed,
                    int number)
{
    State state = World(terms.planFor(people, seed)).state();
    state.party = true;
    // The journey's worlds in turn, and then the plain floor.
    state.course.scenery = Course::Scenery((number + 1) % int(Course::Scenery::Count));
    for (std::size_t seat = 0; seat < people.size(); ++seat)
        state.snakes[seat].skin = people[seat].skin;
    lineUp(std::span(state.snakes).first(people.size()));
    // The bots are born again, clear of where the people now are.
    World world(std::move(state));
    for (int seat = int(people.size()); seat < std::ssize(world.state().snakes); ++seat)
        world.reseat(seat, world.state().snakes[seat].driver, 0);
    state = world.state();
    terms.enlistRivals(state);
    castBots(state);
    for (Snake &snake : state.snakes)
        snake.points = state.countsLives() && snake.contends ? tuning.ringLives : 0;
    return World(std::move(state));
}

/// Of those who are still in a ring.
int fewestLives(const State &state)
{
    int fewest = tuning.ringLives;
    for (const Snake &snake : state.snakes)
        fewest = snake.points > 0 ? std::min(fewest, snake.points) : fewest;
    return fewest;
}

} // namespace

const net::GameType &gameType()
{
    static const net::GameType type{
        .seats = SeatCount,
        .skins = tuning.skins,
        .ticksPerSecond = tuning.stepsPerSecond / StepsPerUpdate,
        .options = Terms::options(),
        .isValidInput = holdsValid<Steer>,
        .isValidSetup = holdsValid<Setup>,
        .isValidUpdate = holdsValid<Update>,
        .isValidReport = holdsValid<Report>,
        .newMatch = [](const net::Options &options, const std::vector<net::Entrant> &people,
                       int number) {
            return std::make_unique<Match>(options, people, QRandomGenerator::global()->generate(),
                                           number);
        }};
    return type;
}

Match::Match(const net::Options &options, const std::vector<net::Entrant> &people,
             std::uint32_t seed, int number)
    : m_terms(options)
    , m_seed(seed)
    , m_world(startingWorld(m_terms, people, seed, number))
{
    for (int seat = 0; seat < std::ssize(people); ++seat) {
        m_players[seat] = {};
        m_tokens[seat] = people[seat].token;
    }
}

void Match::join(int seat, net::Entrant entrant)
{
    m_players[seat] = {};
    m_tokens[seat] = entrant.token;
    Tally tally{.points = state().countsLives() ? fewestLives(state()) : 0};
    if (const auto kept = std::ranges::find(m_departed, entrant.token, &Tally::token);
        kept != m_departed.end()) {
        tally = *kept;
        m_departed.erase(kept);
    }
    if (state().decided())
        tally.points = 0;
    reseat(seat, Driver::Person, entrant.skin, m_terms.teamOf(entrant), tally);
}

void Match::leave(int seat)
{
    const Snake &snake = state().snakes[seat];
    if (m_departed.size() == SeatCount)
        m_departed.erase(m_departed.begin());
    m_departed.push_back({m_tokens[seat], snake.points, snake.peakMass, snake.kills, snake.deaths});
    m_players.erase(seat);
    reseat(seat, Driver::Forager, 0, NoTeam, {});
}

void Match::reseat(int seat, Driver driver, int skin, int team, const Tally &tally)
{
    const std::array scores{state().teamScore(0), state().teamScore(1)};
    State next = state();
    if (seat == std::ssize(next.snakes))
        addSnake(next);
    if (driver == Driver::Person) {
        World world(std::move(next));
        world.reseat(seat, driver, skin);
        next = world.state();
    }
    Snake &snake = next.snakes[seat];
    snake.driver = driver;
    snake.team = team;
    snake.points = tally.points;
    snake.peakMass = std::max(snake.mass, tally.peakMass);
    snake.kills = tally.kills;
    snake.deaths = tally.deaths;
    snake.spin = 0;
    if (driver == Driver::Person && !next.returns(snake)) {
        // They watch, and rank below all who played.
        snake.alive = false;
        snake.age = next.step + tuning.lingerSteps;
    }
    m_kills[seat] = {};
    for (auto &kills : m_kills)
        kills[seat] = 0;
    m_terms.enlistRivals(next);
    castBots(next);
    for (int side = 0; side < TeamCount; ++side)
        next.bequests[side] =
            std::max(0, next.bequests[side] + scores[side] - next.teamScore(side));
    m_world = World(std::move(next));
}

QByteArray Match::setup() const
{
    Setup setup{m_seed, state().format, state().course.scenery, U8(m_terms.minutes),
                U8(m_plannedSnakes)};
    setup.blueBequest = capped<U16>(state().bequests[0]);
    setup.redBequest = capped<U16>(state().bequests[1]);
    for (const Snake &snake : state().snakes)
        setup.teams.push_back(U8(snake.team + 1));
    return net::wire::write(setup);
}

net::Result Match::resultOf(int seat) const
{
    const std::vector<int> order = state().ranking();
    return {U8(std::ranges::find(order, seat) - order.begin() + 1), state().wins(seat),
            capped<U16>(state().score(seat))};
}

QByteArray Match::report() const
{
    Report report{.format = state().format,
                  .blueScore = capped<U16>(state().teamScore(0)),
                  .redScore = capped<U16>(state().teamScore(1))};
    for (const int seat : state().ranking()) {
        const Snake &snake = state().snakes[seat];
        if (!snake.contends)
            break;
        const auto most = std::ranges::max_element(m_kills[seat]);
        report.lines.push_back({.seat = U8(seat),
                                .skin = U8(snake.skin),
                                .side = snake.team == 1,
                                .bot = snake.driver != Driver::Person,
                                .won = state().wins(seat),
                                .points = capped<U16>(snake.points),
                                .peak = capped<U16>(std::max(0, snake.peakMass - tuning.startMass)),
                                .kills = capped<U8>(snake.kills),
                                .deaths = capped<U8>(snake.deaths),
                                .victim = U8(most - m_kills[seat].begin()),
                                .victimKills = *most,
                                .killer = packKiller(snake.killer, seat)});
    }
    std::ranges::stable_partition(report.lines, &Report::Line::won);
    return net::wire::write(report);
}

void Match::receive(int seat, QByteArrayView input)
{
    m_players.at(seat).steering.add(net::wire::read<Steer>(input).value());
}

void Match::tick()
{
    m_changes.clear();
    for (int i = 0; i < StepsPerUpdate; ++i)
        step();
    for (const Changes::Death &death : m_changes.deaths) {
        if (death.killer >= 0 && state().snakes[death.snake].contends)
            ++m_kills[death.killer][death.snake];
    }
}

void Match::step()
{
    std::array<Command, SeatCount> all;
    const std::span commands(all.data(), state().snakes.size());
    for (auto &[seat, player] : m_players) {
        const std::optional<PackedCommand> sent = player.steering.take();
        commands[seat] = !player.connected ? think(m_world, seat, Driver::Forager)
            : sent                         ? sent->unpack(state().snakes[seat])
                                           : state().snakes[seat].command;
    }
    if (countsDown()) {
        --m_hold;
        return;
    }
    driveBots(m_world, commands);
    const Changes &changes = m_world.step(commands);
    std::ranges::copy(changes.meals, std::back_inserter(m_changes.meals));
    std::ranges::copy(changes.deaths, std::back_inserter(m_changes.deaths));
    std::ranges::copy(changes.bites, std::back_inserter(m_changes.bites));
}

QByteArray Match::updateFor(int seat)
{
    Player &player = m_players.at(seat);
    Update update = player.viewer.update(state(), m_changes, seat, player.steering.played());
    update.step = std::int16_t(update.step - m_hold);
    return net::wire::write(update);
}

} // namespace arena::online
