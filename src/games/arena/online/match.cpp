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

} // namespace

const net::GameType &gameType()
{
    static const net::GameType type{
        .seats = SeatCount,
        .skins = tuning.skins,
        .ticksPerSecond = tuning.stepsPerSecond / StepsPerUpdate,
        .isValidInput = holdsValid<Steer>,
        .isValidSetup = [](QByteArrayView bytes) { return bytes.isEmpty(); },
        .isValidUpdate = holdsValid<Update>,
        .newMatch =
            [](const net::Options &options, const std::vector<int> &skins) {
                return std::make_unique<Match>(options, skins,
                                               QRandomGenerator::global()->generate());
            }};
    return type;
}

Match::Match(const net::Options &, const std::vector<int> &skins, std::uint32_t seed)
    : m_bots(mixOfBots(SeatCount, 60, 15))
    , m_world({.drivers = m_bots, .seed = seed, .timed = true})
{
    for (int seat = 0; seat < std::ssize(skins); ++seat)
        Match::join(seat, skins[seat]);
}

net::Result Match::resultOf(int seat) const
{
    const std::vector<int> order = state().ranking();
    const auto place = std::ranges::find(order, seat) - order.begin() + 1;
    return {U8(place), place == 1, U16(state().snakes[seat].mass)};
}

void Match::join(int seat, int skin)
{
    m_players[seat] = {};
    m_world.reseat(seat, Driver::Person, skin);
}

void Match::leave(int seat)
{
    m_players.erase(seat);
    m_world.reseat(seat, m_bots[seat], seat % tuning.skins);
}

void Match::receive(int seat, QByteArrayView input)
{
    m_players.at(seat).steering.add(net::wire::read<Steer>(input).value());
}

void Match::tick()
{
    m_changes.meals.clear();
    m_changes.deaths.clear();
    std::array<Command, SeatCount> commands;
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
    }
}

QByteArray Match::updateFor(int seat)
{
    Player &player = m_players.at(seat);
    return net::wire::write(
        player.viewer.update(state(), m_changes, seat, player.steering.played()));
}

} // namespace arena::online
