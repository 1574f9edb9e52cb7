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

/// A few friends start side by side, so that the first thing they see is each other. A crowd
/// meets anyway.
World startingWorld(const World::Plan &plan, const std::vector<net::Entrant> &people)
{
    constexpr int MostAbreast = 8;
    constexpr float Apart = 110;
    State state = World(plan).state();
    const int count = int(people.size());
    for (int seat = 0; seat < count; ++seat) {
        Snake &snake = state.snakes[seat];
        snake.skin = people[seat].skin;
        if (count > MostAbreast)
            continue;
        snake.head = {Apart * (float(seat) - float(count - 1) / 2), state.radius / 2};
        snake.heading = snake.command.heading = -Pi / 2;
        for (int i = 0; i < std::ssize(snake.trail); ++i)
            snake.trail.rbegin()[i] = snake.head + Vec2{0, float(i) * tuning.spacing};
    }
    dressBots(state);
    return World(std::move(state));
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
        .newMatch = [](const net::Options &options, const std::vector<net::Entrant> &people) {
            return std::make_unique<Match>(options, people, QRandomGenerator::global()->generate());
        }};
    return type;
}

Match::Match(const net::Options &options, const std::vector<net::Entrant> &people,
             std::uint32_t seed)
    : m_terms(options)
    , m_seed(seed)
    , m_world(startingWorld(m_terms.planFor(people, seed), people))
{
    for (int seat = 0; seat < std::ssize(people); ++seat)
        m_players[seat] = {};
}

void Match::join(int seat, net::Entrant entrant)
{
    m_players[seat] = {};
    reseat(seat, Driver::Person, entrant.skin, m_terms.teamOf(entrant));
}

void Match::leave(int seat)
{
    m_players.erase(seat);
    reseat(seat, Driver::Forager, 0, state().snakes[seat].team);
}

void Match::reseat(int seat, Driver driver, int skin, int team)
{
    State next = state();
    if (seat == std::ssize(next.snakes))
        next.snakes.push_back({.age = next.step + tuning.lostSteps, .mass = next.birthMass});
    Snake &snake = next.snakes[seat];
    snake.driver = driver;
    snake.skin = skin;
    snake.team = team;
    dressBots(next);
    m_world = World(std::move(next));
    // Nobody is born into a ring: a latecomer has the snake as it is, or watches.
    if (driver == Driver::Person && state().format != Format::Ring)
        m_world.reseat(seat, driver, skin);
}

QByteArray Match::setup() const
{
    Setup setup{m_seed, state().format, U8(m_terms.minutes), U8(m_plannedSnakes)};
    for (const Snake &snake : state().snakes)
        setup.teams.push_back(U8(snake.team + 1));
    return net::wire::write(setup);
}

net::Result Match::resultOf(int seat) const
{
    const State &end = state();
    const std::vector<int> order = end.ranking();
    // Among friends it is the best of them who wins, whatever the bots did.
    const int best = *std::ranges::find(order, Driver::Person,
                                        [&](int index) { return end.snakes[index].driver; });
    const bool level = end.format == Format::FreeForAll && end.score(seat) == end.score(best);
    const bool won = end.format == Format::Teams || m_players.size() == 1 ? end.wins(seat)
                                                                          : seat == best || level;
    // What decided it: in a ring, the seconds that they lasted.
    const Snake &own = end.snakes[seat];
    const int score = end.format == Format::Ring
        ? (end.step - (own.alive ? 0 : own.age)) / tuning.stepsPerSecond
        : own.score();
    return {U8(std::ranges::find(order, seat) - order.begin() + 1), won,
            U16(std::clamp(score, 0, 0xFFFF))};
}

void Match::receive(int seat, QByteArrayView input)
{
    m_players.at(seat).steering.add(net::wire::read<Steer>(input).value());
}

void Match::tick()
{
    m_changes.clear();
    std::array<Command, SeatCount> all;
    const std::span commands(all.data(), state().snakes.size());
    for (int i = 0; i < StepsPerUpdate; ++i) {
        driveBots(m_world, commands);
        for (auto &[seat, player] : m_players) {
            const std::optional<PackedCommand> sent = player.steering.take();
            commands[seat] = !player.connected ? think(m_world, seat, Driver::Forager)
                : sent                         ? sent->unpack(state().snakes[seat])
                                               : state().snakes[seat].command;
        }
        const Changes &changes = m_world.step(commands);
        std::ranges::copy(changes.meals, std::back_inserter(m_changes.meals));
        std::ranges::copy(changes.deaths, std::back_inserter(m_changes.deaths));
        std::ranges::copy(changes.bites, std::back_inserter(m_changes.bites));
    }
}

QByteArray Match::updateFor(int seat)
{
    Player &player = m_players.at(seat);
    return net::wire::write(
        player.viewer.update(state(), m_changes, seat, player.steering.played()));
}

} // namespace arena::online
