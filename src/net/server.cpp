#include "net/server.h"

#include "net/address.h"

#include <QNetworkProxy>
#include <QTimerEvent>

#include <limits>

namespace net {
namespace {

constexpr int DoorMilliseconds = 10;
constexpr std::chrono::milliseconds MostMadeUp{250};

Reason refusalFor(Household newcomer, const std::vector<Holding> &holdings, int share)
{
    return std::ranges::count(holdings, newcomer, &Holding::holder) < share ? Reason::Full
                                                                            : Reason::Crowded;
}

} // namespace

Server::Server(const GameType &game, Limits limits, QString onlyRoom)
    : m_game(game)
    , m_limits(std::move(limits))
    , m_onlyRoom(std::move(onlyRoom))
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(1024);
    m_listener.take = [this](qintptr descriptor) {
        wait(std::make_unique<Connection>(descriptor, m_game, m_limits));
    };
    connect(&m_listener, &QTcpServer::acceptError, this,
            [this] { m_log.cannotAccept(m_listener.errorString()); });
    m_sweeper.start(1000, this);
}

Server::~Server()
{
    close();
}

int Server::close()
{
    m_listener.close();
    const int count = playerCount();
    while (!m_rooms.empty()) {
        for (const auto &connection : m_rooms.begin()->second.connections)
            connection->drop(Reason::HostLeft);
        closeRoom(m_rooms.begin(), "the server is stopping");
    }
    for (const auto &connection : m_waiting) {
        connection->drop(Reason::HostLeft);
        connection->flush();
    }
    return count;
}

int Server::playerCount() const
{
    std::size_t count = 0;
    for (const auto &[code, running] : m_rooms)
        count += running.connections.size();
    return int(count);
}

void Server::timerEvent(QTimerEvent *event)
{
    const auto timerOf = [](const auto &entry) { return entry.second.timer.timerId(); };
    if (const auto entry = std::ranges::find(m_rooms, event->timerId(), timerOf);
        entry != m_rooms.end())
        serve(entry);
    else if (event->timerId() == m_door.timerId())
        serveWaiting();
    else
        sweep();
}

/// The address with the most sockets waiting loses its oldest, so that those which never speak
/// keep nobody out.
void Server::wait(std::unique_ptr<Connection> connection)
{
    connection->flush();
    if (std::ssize(m_waiting) >= m_limits.waiting) {
        std::vector<Holding> holdings;
        holdings.reserve(m_waiting.size());
        for (const auto &each : m_waiting)
            holdings.push_back({each->household(), true, each->hasEnded() ? 0 : 1});
        const std::optional<std::size_t> index =
            whichYields(holdings, connection->household(), std::numeric_limits<int>::max());
        m_waiting.erase(m_waiting.begin() + std::ptrdiff_t(index.value_or(0)));
    }
    m_waiting.push_back(std::move(connection));
    if (!m_door.isActive())
        m_door.start(DoorMilliseconds, this);
}

void Server::serveWaiting()
{
    const Instant now = m_limits.now();
    // Admitting one may send others to wait.
    for (std::unique_ptr<Connection> &connection : std::exchange(m_waiting, {})) {
        const bool hadEnded = connection->hasEnded();
        connection->read(now);
        if (const std::optional<ClientMessage> message = connection->next(now)) {
            const std::optional<Reason> refusal = admit(connection, std::get<Hello>(*message));
            if (!refusal)
                continue;
            connection->drop(*refusal);
        }
        if (const std::optional<Reason> reason = connection->reason(); reason && !hadEnded)
            m_log.refused(connection->address(), *reason);
        connection->flush();
        if (!connection->isFinished())
            m_waiting.push_back(std::move(connection));
    }
    if (m_waiting.empty())
        m_door.stop();
}

void Server::serve(Rooms::iterator entry)
{
    RunningRoom &running = entry->second;
    const Instant now = m_limits.now();
    for (const auto &connection : running.connections) {
        connection->read(now);
        while (const std::optional<ClientMessage> message = connection->next(now))
            running.room.handle(connection.get(), *message);
    }
    release(running);
    running.room.tick();
    qsizetype sent = 0;
    for (const auto &connection : running.connections)
        sent += connection->flush();

    m_log.ticked(steadyNow() - running.due >= tickLength(), sent);
    if (running.room.isPlaying())
        running.played = now;
    if (running.room.empty())
        closeRoom(entry, "everyone has left");
    else
        scheduleTick(running);
}

/// A short stall is made up for, so that the beat holds. A repeating timer would drop those ticks.
void Server::scheduleTick(RunningRoom &running)
{
    const Instant now = steadyNow();
    running.due = std::max(running.due + tickLength(), now - MostMadeUp);
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(running.due - now);
    running.timer.start(std::max(0, int(wait.count())), Qt::PreciseTimer, this);
}

/// Takes out those whose connections have ended.
void Server::release(RunningRoom &running)
{
    for (std::unique_ptr<Connection> &connection : running.connections) {
        if (!connection->hasEnded())
            continue;
        running.room.leave(connection.get(), connection->mayReturn());
        if (const std::optional<Reason> reason = connection->reason();
            reason && reason != Reason::HostLeft)
            m_log.refused(connection->address(), *reason);
        wait(std::move(connection));
    }
    std::erase(running.connections, nullptr);
    if (!running.connections.empty())
        running.holder = running.connections.front()->household();
}

void Server::closeRoom(Rooms::iterator entry, const char *why)
{
    release(entry->second);
    m_log.closed(entry->first, m_limits.now() - entry->second.opened, why);
    m_rooms.erase(entry);
}

/// Takes the connection, unless it returns why not.
std::optional<Reason> Server::admit(std::unique_ptr<Connection> &connection, const Hello &hello)
{
    const bool asks = !m_onlyRoom.isEmpty() && connection->roomCode() == AskingCode;
    const QString code = asks ? m_onlyRoom : connection->roomCode();
    const Household household = connection->household();
    const bool wrong = code.isEmpty() || (!m_onlyRoom.isEmpty() && code != m_onlyRoom);
    const bool isNew = !m_rooms.contains(code);
    // To ask costs as much as to guess, so that nobody can pester the host.
    const bool pesters = asks && (isNew || !m_rooms.at(code).room.knows(hello.token));
    if (!m_onlyRoom.isEmpty() && !mayTry(household, wrong || pesters))
        return Reason::TooManyTries;
    if (wrong)
        return Reason::WrongCode;

    if (const std::optional<Reason> refusal = isNew ? makeWayForRoom(household) : std::nullopt)
        return refusal;
    if (const std::optional<Reason> refusal = makeWayForPlayer(household))
        return refusal;

    RunningRoom &running = m_rooms.try_emplace(code, m_game).first->second;
    if (isNew) {
        running.holder = household;
        running.opened = running.played = m_limits.now();
        scheduleTick(running);
        m_log.opened(code, hello.name, connection->address());
    }
    if (!running.room.admit(connection.get(), hello, !asks))
        return Reason::Full;
    running.connections.push_back(std::move(connection));
    return std::nullopt;
}

std::optional<Reason> Server::makeWayForRoom(Household newcomer)
{
    if (roomCount() < m_limits.rooms)
        return std::nullopt;
    std::vector<Holding> holdings;
    for (const auto &[code, running] : m_rooms) {
        const bool idle = m_limits.now() - running.played >= m_limits.idleRoom;
        holdings.push_back(
            {running.holder, running.connections.empty() || idle, int(running.connections.size())});
    }
    const std::optional<std::size_t> index = whichYields(holdings, newcomer, m_limits.roomsEach);
    if (!index)
        return refusalFor(newcomer, holdings, m_limits.roomsEach);

    const auto entry = std::next(m_rooms.begin(), std::ptrdiff_t(*index));
    for (const auto &connection : entry->second.connections)
        connection->drop(holdings[*index].unused ? Reason::Full : Reason::Crowded);
    closeRoom(entry, "a newcomer needs its place");
    return std::nullopt;
}

std::optional<Reason> Server::makeWayForPlayer(Household newcomer)
{
    if (playerCount() < m_limits.connections)
        return std::nullopt;
    std::vector<Holding> holdings;
    std::vector<std::pair<RunningRoom *, Connection *>> players;
    for (auto &[code, running] : m_rooms) {
        int arrivals = 0;
        for (const auto &connection : running.connections) {
            holdings.push_back({connection->household(), connection->hasEnded(), -arrivals++});
            players.emplace_back(&running, connection.get());
        }
    }
    const std::optional<std::size_t> index =
        whichYields(holdings, newcomer, m_limits.connectionsEach);
    if (!index)
        return refusalFor(newcomer, holdings, m_limits.connectionsEach);

    const auto [running, connection] = players[*index];
    connection->drop(Reason::Crowded);
    release(*running);
    return std::nullopt;
}

/// An address that has used up its guesses is refused even the right code, or it could go on
/// guessing.
bool Server::mayTry(Household household, bool wrong)
{
    const double most = m_limits.wrongCodesPerMinute;
    TokenBucket &guesses = m_guesses.try_emplace(household, most / 60, most).first->second;
    return guesses.left(m_limits.now()) >= 1 && guesses.spend(m_limits.now(), wrong ? 1 : 0);
}

void Server::sweep()
{
    for (auto entry = m_guesses.begin(); entry != m_guesses.end();)
        entry = entry->second.left(m_limits.now()) >= m_limits.wrongCodesPerMinute
            ? m_guesses.erase(entry)
            : std::next(entry);
    // Qt stops at an error, such as having no descriptor left.
    if (m_listener.isListening())
        m_listener.resumeAccepting();
    m_log.summarise(playerCount(), roomCount());
}

} // namespace net
