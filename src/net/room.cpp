#include "net/room.h"

#include <QRandomGenerator>

namespace net {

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
        if (index == m_game.seats)
            return false;
        // The founder's seat may have lapsed while their app was in the background.
        const bool founder = hello.token == m_founder.token || m_arrivals == 0;
        seat = m_seats
                   .emplace(index,
                            founder ? m_founder : Seat{.token = newToken(), .arrival = m_arrivals})
                   .first;
        ++m_arrivals;
        if (m_phase == Phase::Playing)
            m_match->join(index, hello.skin);
    } else if (seat->second.peer) {
        // The client has noticed that its old connection is dead before we have.
        seat->second.peer->drop(Reason::Replaced);
    }
    seat->second = {.peer = peer, .token = seat->second.token, .arrival = seat->second.arrival};
    if (m_phase == Phase::Playing)
        m_match->setConnected(seat->first, true);
    handle(peer, hello);
    return true;
}

void Room::handle(Peer *peer, const ClientMessage &message)
{
    for (auto &[index, seat] : m_seats) {
        if (seat.peer != peer)
            continue;
        if (const auto *input = std::get_if<MatchInput>(&message)) {
            if (m_phase == Phase::Playing)
                m_match->receive(index, input->payload);
        } else if (const auto *hello = std::get_if<Hello>(&message)) {
            seat.name = tidyName(hello->name);
            seat.skin = hello->skin;
            m_rosterStale = true;
        } else if (std::holds_alternative<Start>(message) && index == host()
                   && m_phase != Phase::Playing) {
            start();
        }
        return;
    }
}

void Room::leave(Peer *peer, bool mayReturn)
{
    const auto seat =
        std::ranges::find(m_seats, peer, [](const auto &entry) { return entry.second.peer; });
    if (seat == m_seats.end())
        return;
    seat->second.peer = nullptr;
    m_rosterStale = true;
    if (!mayReturn || m_phase != Phase::Playing)
        vacate(seat->first);
    else
        m_match->setConnected(seat->first, false);
}

void Room::tick()
{
    for (int index = 0; index < m_game.seats; ++index) {
        const auto seat = m_seats.find(index);
        if (seat != m_seats.end() && !seat->second.peer
            && ++seat->second.awayTicks > ReconnectSeconds * m_game.ticksPerSecond)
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
    m_match = m_game.newMatch();
    for (const auto &[index, seat] : m_seats) {
        m_match->join(index, seat.skin);
        m_match->setConnected(index, seat.peer != nullptr);
    }
    m_phase = Phase::Playing;
    m_rosterStale = true;
}

void Room::play()
{
    m_match->tick();
    for (const auto &[index, seat] : m_seats) {
        if (seat.peer)
            seat.peer->send(MatchUpdate{m_match->updateFor(index)});
    }
    if (m_match->finished()) {
        m_phase = Phase::Results;
        m_rosterStale = true;
    }
}

void Room::vacate(int index)
{
    m_seats.erase(index);
    m_rosterStale = true;
    if (m_phase == Phase::Playing)
        m_match->leave(index);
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
