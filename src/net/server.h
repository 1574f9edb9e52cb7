#pragma once

#include "net/connection.h"
#include "net/serverlog.h"

#include <QBasicTimer>
#include <QTcpServer>

namespace net {

/// Accepts clients and runs their rooms, each made when its code is first joined and freed when
/// empty. A room reads its sockets, plays and writes in one go, once a tick: input could not count
/// any sooner, and a player costs two system calls.
class Server : public QObject
{
    Q_OBJECT

public:
    /// With `onlyRoom`, every other code is wrong, and an address may guess only so often.
    explicit Server(const GameType &game, Limits limits = {}, QString onlyRoom = {});
    ~Server() override;

    bool listen(const QHostAddress &address, quint16 port)
    {
        return m_listener.listen(address, port);
    }
    /// Tells everyone that the host has left, and returns how many they were. Let the event loop
    /// run for Connection::Linger afterwards, for that to be sure to arrive.
    int close();
    QString error() const { return m_listener.errorString(); }
    quint16 port() const { return m_listener.serverPort(); }
    int roomCount() const { return int(m_rooms.size()); }
    int playerCount() const;
    /// Forgets old guesses, and logs a summary when one is due. It runs by itself once a second.
    void sweep();

protected:
    void timerEvent(QTimerEvent *event) override;

private:
    using Connections = std::vector<std::unique_ptr<Connection>>;

    struct Listener : QTcpServer
    {
        using QTcpServer::QTcpServer;
        void incomingConnection(qintptr descriptor) override { take(descriptor); }

        std::function<void(qintptr)> take;
    };

    /// Each room keeps its own time, so that their work is spread over the tick.
    struct RunningRoom
    {
        explicit RunningRoom(const GameType &game)
            : room(game)
        { }

        Room room;
        Connections connections; ///< In order of arrival.
        Household holder{};      ///< Of whoever has been there longest, or was there last.
        Instant opened, played;
        Instant due = steadyNow(); ///< Of its tick, on the real clock.
        QBasicTimer timer;
    };
    using Rooms = std::map<QString, RunningRoom>;

    void wait(std::unique_ptr<Connection> connection);
    void serveWaiting();
    void serve(Rooms::iterator entry);
    Duration tickLength() const
    {
        return Duration(std::chrono::seconds(1)) / m_game.ticksPerSecond;
    }
    void scheduleTick(RunningRoom &running);
    void release(RunningRoom &running);
    void closeRoom(Rooms::iterator entry, const char *why);

    std::optional<Reason> admit(std::unique_ptr<Connection> &connection, const Hello &hello);
    std::optional<Reason> makeWayForRoom(Household newcomer);
    std::optional<Reason> makeWayForPlayer(Household newcomer);
    bool mayTry(Household household, bool wrong);

    const GameType &m_game;
    const Limits m_limits;
    const QString m_onlyRoom;
    Listener m_listener{this};
    QBasicTimer m_sweeper;
    QBasicTimer m_door;    ///< Runs while any are waiting.
    Connections m_waiting; ///< To be admitted, or for their last words to arrive.
    Rooms m_rooms;
    std::map<Household, TokenBucket> m_guesses;
    ServerLog m_log{m_limits.now};
};

} // namespace net
