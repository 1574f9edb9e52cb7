#include "net/room.h"

#include "games/arena/rules/players.h"

#include <QRandomGenerator>

namespace net {
namespace {

std::vector<arena::Driver> bots()
{
    return arena::mixOfBots(RoomSize, 60, 15);
}

} // namespace

quint64 Room::newToken()
{
    return QRandomGenerator::system()->generate64() | 1;
}

bool Room::admit(Peer *peer, const Hello &hello)
{
    auto seat = std::ranges::find(m_seats, hello.token,
                                  [](const auto &entry) { return entry.second.token; });
    if (seat == m_seats.end()) {
        int index = 0;
        while (m_seats.contains(index))
            ++index;
        if (index == RoomSize)
            return false;
        // The founder's seat may have lapsed while their app was in the background.
        const bool founder = hello.token == m_founder.token || m_arrivals == 0;
        seat = m_seats
                   .emplace(index,
                            founder ? m_founder : Seat{.token = newToken(), .arrival = m_arrivals})
                   .first;
        ++m_arrivals;
        if (m_phase == Phase::Playing)
            m_world->reseat(index, arena::Driver::Person, hello.skin);
    } else if (seat->second.peer) {
        // The client has noticed that its old connection is dead before we have.
        seat->second.peer->dismiss(Reason::Replaced);
    }
    seat->second = {.peer = peer, .token = seat->second.token, .arrival = seat->second.arrival};
    handle(peer, hello);
    return true;
}

void Room::handle(Peer *peer, const Request &request)
{
    for (auto &[index, seat] : m_seats) {
        if (seat.peer != peer)
            continue;
        if (const auto *steer = std::get_if<Steer>(&request)) {
            seat.steering.add(*steer);
        } else if (const auto *hello = std::get_if<Hello>(&request)) {
            seat.name = tidyName(hello->name);
            seat.skin = hello->skin;
            m_rosterStale = true;
        } else if (std::holds_alternative<Start>(request) && index == host()
                   && m_phase != Phase::Playing) {
            start();
        }
        return;
    }
}

void Room::part(Peer *peer, bool mayReturn)
{
    const auto seat =
        std::ranges::find(m_seats, peer, [](const auto &entry) { return entry.second.peer; });
    if (seat == m_seats.end())
        return;
    seat->second.peer = nullptr;
    m_rosterStale = true;
    if (!mayReturn || m_phase != Phase::Playing)
        vacate(seat->first);
}

void Room::tick()
{
    for (int index = 0; index < RoomSize; ++index) {
        const auto seat = m_seats.find(index);
        if (seat != m_seats.end() && !seat->second.peer
            && ++seat->second.awayTicks > ReconnectSeconds * TicksPerSecond)
            vacate(index);
    }
    // At most once a tick, however fast people come, go and rename themselves.
    if (std::exchange(m_rosterStale, false))
        sendRosters();
    if (m_phase == Phase::Playing)
        play();
}

int Room::host() const
{
    const auto precedence = [](const auto &entry) {
        return std::pair(entry.second.peer == nullptr, entry.second.arrival);
    };
    return std::ranges::min_element(m_seats, {}, precedence)->first;
}

void Room::start()
{
    m_world.emplace(arena::World::Plan{
        .drivers = bots(), .seed = QRandomGenerator::global()->generate(), .timed = true});
    for (auto &[index, seat] : m_seats) {
        m_world->reseat(index, arena::Driver::Person, seat.skin);
        seat.steering = {};
        seat.viewer = {};
    }
    m_phase = Phase::Playing;
    m_rosterStale = true;
}

void Room::play()
{
    const arena::State &state = m_world->state();
    m_events.meals.clear();
    m_events.deaths.clear();
    std::array<arena::Command, RoomSize> commands;
    for (int i = 0; i < StepsPerUpdate; ++i) {
        arena::driveBots(*m_world, commands);
        for (auto &[index, seat] : m_seats) {
            const std::optional<Order> order = seat.steering.take();
            commands[index] = !seat.peer ? arena::think(*m_world, index, arena::Driver::Forager)
                : order                  ? order->command()
                                         : state.snakes[index].command;
        }
        const arena::Changes &events = m_world->step(commands);
        m_events.meals.insert(m_events.meals.end(), events.meals.begin(), events.meals.end());
        m_events.deaths.insert(m_events.deaths.end(), events.deaths.begin(), events.deaths.end());
    }
    for (auto &[index, seat] : m_seats) {
        if (seat.peer)
            seat.peer->send(seat.viewer.update(state, m_events, index, seat.steering.played()));
    }
    if (state.finished()) {
        m_phase = Phase::Results;
        m_rosterStale = true;
    }
}

void Room::vacate(int index)
{
    m_seats.erase(index);
    m_rosterStale = true;
    if (m_phase == Phase::Playing)
        m_world->reseat(index, bots()[index], index % arena::tuning.skins);
}

void Room::sendRosters()
{
    if (empty())
        return;
    Roster roster{.phase = m_phase, .host = U8(host())};
    for (const auto &[index, seat] : m_seats)
        roster.people.push_back({U8(index), U8(seat.skin), seat.name});
    for (const auto &[index, seat] : m_seats) {
        roster.self = U8(index);
        roster.token = seat.token;
        if (seat.peer)
            seat.peer->send(roster);
    }
}

} // namespace net
