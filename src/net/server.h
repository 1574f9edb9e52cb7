#pragma once

#include "net/connection.h"

#include <QTcpServer>
#include <QTimer>
#include <QWebSocketServer>

namespace net {

/// Accepts clients and runs their rooms, each made when its code is first joined and freed when
/// empty.
class Server : public QObject
{
    Q_OBJECT

public:
    /// With `onlyRoom`, every other code is wrong, and an address may guess only so often.
    explicit Server(const GameType &game, const Limits &limits = {}, QString onlyRoom = {});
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
    /// Drops those who are out of time. It runs by itself once a second.
    void sweep();

private:
    /// Each room keeps its own time, so that their work is spread over the tick.
    struct RunningRoom
    {
        explicit RunningRoom(const GameType &game)
            : room(game)
        { }

        Room room;
        QTimer timer;
    };

    void accept();
    void dropLongestWaiting();
    void upgrade();
    void handle(Connection *connection, const ClientMessage &message);
    std::optional<Reason> admit(Connection *connection, const Hello &hello);
    bool mayTry(const QHostAddress &address, bool wrong);

    const GameType &m_game;
    const Limits m_limits;
    const QString m_onlyRoom;
    QTcpServer m_listener{this};
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode, this};
    QTimer m_sweeper{this};
    std::map<Connection *, Room *> m_connections; ///< The room is null until it is admitted.
    std::map<QString, RunningRoom> m_rooms;
    std::map<QString, TokenBucket> m_guesses; ///< By address.
};

} // namespace net
