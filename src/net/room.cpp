#include "net/room.h"

#include <QRandomGenerator>

namespace net {
namespace {

constexpr auto peerOf = [](const auto &entry) { return entry.second.peer; };
constexpr auto tokenOf = [](const auto &entry) { return entry.second.token; };

} // namespace

bool Room::knows(quint64 token) const
{
    return std::ranges::contains(m_seats, token, tokenOf)
        || std::ranges::contains(m_absent, token, &Member::token);
}

bool Room::admit(Peer *peer, const Hello &hello, bool hasCode)
{
    if (knows(hello.token) || (hasCode && !m_everyoneAsks)) {
        if (!seat(peer, hello))
            return false;
    } else {
        if (std::ssize(m_askers) == MostAskers || std::ssize(m_seats) == m_game.seats)
            return false;
        m_askers.push_back({peer, ++m_lastAsker, hello});
        m_rosterStale = true;
        peer->send(Waiting());
    }
    m_peers.try_emplace(peer);
    return true;
}

bool Room::seat(Peer *peer, const Hello &hello)
{
    auto seat = std::ranges::find(m_seats, hello.token, tokenOf);
    if (seat == m_seats.end()) {
        int index = 0;
        while (m_seats.contains(index))
            ++index;
        if (index == m_game.seats)
            return false;
        Member member{.token = QRandomGenerator::system()->generate64() | 1,
                      .arrival = m_arrivals++,
                      .person = {.side = smallerSide()}};
        if (const auto absent = std::ranges::find(m_absent, hello.token, &Member::token);
            absent != m_absent.end()) {
            member = *absent;
            m_absent.erase(absent);
        }
        member.person.skin = skinFor(hello.skin);
        member.person.ready = 0;
        seat = m_seats.emplace(index, member).first;
        if (m_phase == Phase::Playing)
            m_match->join(index, {member.person.skin, member.person.side, member.token});
    } else if (seat->second.peer) {
        // The client has noticed that its old connection is dead before we have.
        seat->second.peer->drop(Reason::Replaced);
    }
    seat->second.peer = peer;
    seat->second.awayTicks = 0;
    if (m_phase == Phase::Playing)
        m_match->setConnected(seat->first, true);
    handle(peer, hello);
    return true;
}

/// The least worn, and `wanted` if that is among them. The last unworn one is left to the bots.
U8 Room::skinFor(U8 wanted) const
{
    std::vector<int> wearers(m_game.skins);
    for (const auto &[index, member] : m_seats)
        ++wearers[member.person.skin];
    if (std::ranges::count(wearers, 0) == 1)
        std::ranges::replace(wearers, 0, m_game.seats);
    const auto least = std::ranges::min_element(wearers);
    return wearers[wanted] == *least ? wanted : U8(least - wearers.begin());
}

U8 Room::smallerSide() const
{
    const auto sideOf = [](const auto &entry) { return entry.second.person.side; };
    return U8(2 * std::ranges::count(m_seats, 0, sideOf) > std::ssize(m_seats));
}

void Room::handle(Peer *peer, const ClientMessage &message)
{
    const auto last = m_peers.find(peer);
    auto seat = last == m_peers.end() ? m_seats.end() : m_seats.find(last->second);
    if (seat == m_seats.end() || seat->second.peer != peer) {
        seat = std::ranges::find(m_seats, peer, peerOf);
        if (seat != m_seats.end() && last != m_peers.end())
            last->second = seat->first;
    }
    const auto *hello = std::get_if<Hello>(&message);
    if (seat == m_seats.end()) {
        if (const auto asker = std::ranges::find(m_askers, peer, &Asker::peer);
            hello && asker != m_askers.end()) {
            asker->hello.name = hello->name;
            m_rosterStale = true;
        }
    } else if (const auto *input = std::get_if<MatchInput>(&message)) {
        if (m_phase == Phase::Playing)
            m_match->receive(seat->first, input->payload);
    } else if (hello) {
        Roster::Person &person = seat->second.person;
        person.name = tidyName(hello->name);
        if (m_phase != Phase::Playing && skinFor(hello->skin) == hello->skin)
            person.skin = hello->skin;
        m_rosterStale = true;
    } else if (std::holds_alternative<Ready>(message)) {
        if (m_phase != Phase::Playing)
            m_rosterStale |= std::exchange(seat->second.person.ready, 1) == 0;
    } else if (!std::holds_alternative<KeepAlive>(message) && seat->first == host()) {
        obey(message);
    }
}

void Room::obey(const ClientMessage &message)
{
    if (const auto *given = std::get_if<Answer>(&message))
        answer(*given);
    else if (const auto *removal = std::get_if<Remove>(&message))
        remove(removal->seat);
    else if (m_phase == Phase::Playing)
        return;
    else if (const auto *choice = std::get_if<Choose>(&message))
        m_options[choice->option] = choice->value;
    else if (const auto *move = std::get_if<Assign>(&message); move && m_seats.contains(move->seat))
        m_seats[move->seat].person.side = move->side;
    else if (std::holds_alternative<Start>(message))
        start();
    m_rosterStale = true;
}

void Room::answer(const Answer &answer)
{
    const auto found = std::ranges::find(m_askers, answer.asker, &Asker::id);
    if (found == m_askers.end())
        return;
    const Asker asker = std::move(*found);
    m_askers.erase(found);
    if (!answer.welcome)
        asker.peer->drop(Reason::Declined);
    else if (!seat(asker.peer, asker.hello))
        asker.peer->drop(Reason::Full);
}

void Room::remove(int index)
{
    // Whoever stands in for the founder cannot remove them.
    const auto seat = m_seats.find(index);
    if (seat == m_seats.end() || index == host() || seat->second.arrival == 0)
        return;
    if (seat->second.peer)
        seat->second.peer->drop(Reason::Removed);
    vacate(index, false);
    m_everyoneAsks = true;
}

void Room::leave(Peer *peer, bool mayReturn)
{
    m_peers.erase(peer);
    m_rosterStale |= std::erase_if(m_askers, [=](const Asker &a) { return a.peer == peer; }) > 0;
    const auto seat = std::ranges::find(m_seats, peer, peerOf);
    if (seat == m_seats.end())
        return;
    seat->second.peer = nullptr;
    m_rosterStale = true;
    if (!mayReturn || m_phase != Phase::Playing)
        vacate(seat->first, mayReturn);
    else
        m_match->setConnected(seat->first, false);
}

void Room::tick()
{
    expire();
    // At most once a tick, however fast people come, go and rename themselves.
    if (std::exchange(m_rosterStale, false))
        sendRosters();
    if (m_phase == Phase::Playing)
        play();
    informAskers();
}

void Room::informAskers()
{
    for (Asker &asker : m_askers) {
        const int left = isPlaying() ? m_match->secondsLeft() : 0;
        if (std::exchange(asker.secondsLeft, left) != left)
            asker.peer->send(Waiting{quint32(left)});
    }
}

void Room::expire()
{
    for (auto next = m_seats.begin(); next != m_seats.end();) {
        auto &[index, member] = *next++;
        if (!member.peer && ++member.awayTicks > ReconnectSeconds * m_game.ticksPerSecond)
            vacate(index, true);
    }
    for (Asker &asker : m_askers)
        asker.ticks += m_phase != Phase::Playing;
    while (!m_askers.empty()
           && (m_seats.empty() || m_askers[0].ticks > AskingSeconds * m_game.ticksPerSecond)) {
        m_askers[0].peer->drop(Reason::Unanswered);
        m_askers.erase(m_askers.begin());
        m_rosterStale = true;
    }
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
    // The people close ranks, so that a match has no more seats than it needs.
    std::vector<Entrant> people;
    for (auto &[index, member] : std::exchange(m_seats, {})) {
        member.person.result = {};
        member.person.ready = 0;
        m_seats[int(people.size())] = member;
        people.push_back({member.person.skin, member.person.side, member.token});
    }
    m_match = m_game.newMatch(m_options, people, m_matches++);
    for (const auto &[index, member] : m_seats)
        m_match->setConnected(index, member.peer != nullptr);
    for (Member &member : m_absent)
        member.person.result = {};
    m_phase = Phase::Playing;
}

void Room::play()
{
    m_match->tick();
    for (const auto &[index, member] : m_seats) {
        if (member.peer)
            member.peer->send(MatchUpdate{m_match->updateFor(index)});
    }
    if (!m_match->finished())
        return;
    for (auto &[index, member] : m_seats) {
        Roster::Person &person = member.person;
        person.result = m_match->resultOf(index);
        person.wins = U8(std::min(person.wins + person.result.won, 255));
    }
    m_phase = Phase::Results;
    m_rosterStale = true;
}

void Room::vacate(int index, bool mayReturn)
{
    const Member member = m_seats.extract(index).mapped();
    if (mayReturn) {
        // The longest gone is forgotten first, but never the founder.
        if (std::ssize(m_absent) == m_game.seats)
            m_absent.erase(m_absent.begin() + int(m_absent[0].arrival == 0));
        m_absent.push_back(member);
    }
    m_rosterStale = true;
    if (m_phase == Phase::Playing)
        m_match->leave(index);
}

void Room::sendRosters()
{
    if (m_seats.empty())
        return;
    Roster roster{.phase = m_phase, .host = U8(host()), .options = m_options};
    if (m_phase == Phase::Playing)
        roster.setup = m_match->setup();
    else if (m_phase == Phase::Results)
        roster.report = m_match->report();
    for (const auto &[index, member] : m_seats) {
        roster.people.push_back(member.person);
        roster.people.back().seat = U8(index);
    }
    for (const auto &[index, member] : m_seats) {
        roster.self = U8(index);
        roster.token = member.token;
        roster.askers.clear();
        if (index == roster.host) {
            for (const Asker &asker : m_askers)
                roster.askers.push_back({asker.id, tidyName(asker.hello.name)});
        }
        if (member.peer)
            member.peer->send(roster);
    }
}

} // namespace net
