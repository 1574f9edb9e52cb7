#include "net/server.h"

#include "net/address.h"

#include <QNetworkProxy>

using namespace std::chrono_literals;

namespace net {
namespace {

/// So many more than the limit may wait to be admitted, or to be told that the server is full.
constexpr int Overflow = 64;

} // namespace

Server::Server(const GameType &game, const Limits &limits, QString onlyRoom)
    : m_game(game)
    , m_limits(limits)
    , m_onlyRoom(std::move(onlyRoom))
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(1024);
    m_upgrader.setHandshakeTimeout(-1); // Connection keeps the time.
    m_upgrader.setMaxPendingConnections(limits.connections + Overflow);
    connect(&m_listener, &QTcpServer::newConnection, this, &Server::accept);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, &Server::upgrade);
    connect(&m_sweeper, &QTimer::timeout, this, &Server::sweep);
    m_sweeper.start(1s);
}

int Server::close()
{
    m_listener.close();
    for (const auto &[connection, room] : m_connections)
        connection->drop(Reason::HostLeft);
    return int(m_connections.size());
}

Server::~Server()
{
    close();
    m_connections.clear();
    qDeleteAll(findChildren<Connection *>(Qt::FindDirectChildrenOnly));
}

void Server::accept()
{
    while (QTcpSocket *tcp = m_listener.nextPendingConnection()) {
        if (std::ssize(m_connections) >= m_limits.connections + Overflow)
            dropLongestWaiting();
        auto *connection = new Connection(tcp, m_game, m_limits, this);
        m_connections[connection] = nullptr;
        connect(connection, &Connection::received, this,
                [this, connection](const ClientMessage &message) { handle(connection, message); });
        connect(connection, &Connection::ended, this, [this, connection](bool mayReturn) {
            if (Room *room = m_connections.extract(connection).mapped())
                room->leave(connection, mayReturn);
            std::erase_if(m_rooms, [](const auto &entry) { return entry.second.room.empty(); });
        });
        m_upgrader.handleConnection(tcp);
    }
}

/// The oldest gives way to the newest, so that sockets which never speak keep nobody out.
void Server::dropLongestWaiting()
{
    const auto turn = [](const auto &entry) {
        return std::pair(entry.second != nullptr, entry.first->deadline());
    };
    Connection *oldest = std::ranges::min_element(m_connections, {}, turn)->first;
    m_connections.erase(oldest);
    delete oldest;
}

void Server::upgrade()
{
    while (QWebSocket *socket = m_upgrader.nextPendingConnection()) {
        const auto owner = std::ranges::find_if(m_connections, [&](const auto &entry) {
            return !entry.second && entry.first->awaits(socket);
        });
        if (owner == m_connections.end())
            socket->deleteLater();
        else
            owner->first->upgrade(socket);
    }
}

void Server::handle(Connection *connection, const ClientMessage &message)
{
    if (Room *room = m_connections.at(connection))
        room->handle(connection, message);
    else if (const std::optional<Reason> refusal = admit(connection, std::get<Hello>(message)))
        connection->drop(*refusal);
}

std::optional<Reason> Server::admit(Connection *connection, const Hello &hello)
{
    const bool asks = !m_onlyRoom.isEmpty() && connection->roomCode() == AskingCode;
    const QString code = asks ? m_onlyRoom : connection->roomCode();
    const bool wrong = code.isEmpty() || (!m_onlyRoom.isEmpty() && code != m_onlyRoom);
    // To ask costs as much as to guess, so that nobody can pester the host.
    const bool pesters =
        asks && !(m_rooms.contains(code) && m_rooms.at(code).room.knows(hello.token));
    if (!m_onlyRoom.isEmpty() && !mayTry(connection->address(), wrong || pesters))
        return Reason::TooManyTries;
    if (wrong)
        return Reason::WrongCode;
    const auto admitted = std::ranges::count_if(
        m_connections, [](const auto &entry) { return entry.second != nullptr; });
    if (admitted >= m_limits.connections
        || (!m_rooms.contains(code) && roomCount() >= m_limits.rooms))
        return Reason::Full;

    auto &[room, timer] = m_rooms.try_emplace(code, m_game).first->second;
    if (!timer.isActive()) {
        connect(&timer, &QTimer::timeout, this, [running = &room] { running->tick(); });
        timer.setTimerType(Qt::PreciseTimer);
        timer.start(1000 / m_game.ticksPerSecond);
    }
    if (!room.admit(connection, hello, !asks))
        return Reason::Full;
    m_connections[connection] = &room;
    return std::nullopt;
}

/// An address that has used up its guesses is refused even the right code, or it could go on
/// guessing.
bool Server::mayTry(const QHostAddress &address, bool wrong)
{
    const double most = m_limits.wrongCodesPerMinute;
    TokenBucket &guesses = m_guesses.try_emplace(address.toString(), most / 60, most).first->second;
    return guesses.left(m_limits.now()) >= 1 && guesses.spend(m_limits.now(), wrong ? 1 : 0);
}

void Server::sweep()
{
    for (const auto &[connection, room] : m_connections)
        connection->checkTime();
    std::erase_if(m_rooms, [](const auto &entry) { return entry.second.room.empty(); });
    for (auto entry = m_guesses.begin(); entry != m_guesses.end();)
        entry = entry->second.left(m_limits.now()) >= m_limits.wrongCodesPerMinute
            ? m_guesses.erase(entry)
            : std::next(entry);
}

} // namespace net
