#pragma once

#include "net/protocol.h"
#include "net/tokenbucket.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QUrl>

class QWebSocket;

namespace net {

/// One seat in a room, from joining to leaving. If the line drops, it tries for ReconnectSeconds to
/// take the same seat again.
class Client : public QObject
{
    Q_OBJECT

public:
    Client(const GameType &game, QUrl url, Hello hello);
    /// Gives up the seat.
    ~Client() override;

    /// Dropped while there is no line.
    void send(const ClientMessage &message);
    void rename(const QString &name);
    void dress(U8 skin);

    bool reconnecting() const { return m_hello.token != 0 && !m_seated && !m_waiting; }
    /// For the host to answer.
    bool waiting() const { return m_waiting; }
    /// While waiting: of the match that is on, or 0.
    int secondsLeft() const { return m_secondsLeft; }

signals:
    /// `fresh` for the first on a line: the server then starts its updates from nothing.
    void rosterReceived(const net::Roster &roster, bool fresh);
    void updateReceived(const QByteArray &payload);
    /// One of reconnecting() and waiting() has become true, or secondsLeft() has changed.
    void delayed();
    /// Final.
    void failed(net::Reason reason);

private:
    void dial();
    void greet();
    void hangUp();
    void receive(const QByteArray &bytes);
    void lose(Reason reason);
    void fail(Reason reason);
    void beat();

    const GameType &m_game;
    const QUrl m_url;
    Hello m_hello;
    QWebSocket *m_socket = nullptr;
    bool m_seated = false;
    bool m_waiting = false;
    bool m_renamed = false; ///< Since the last Hello.
    QTimer m_heartbeat;
    int m_secondsLeft = 0;
    int m_quietBeats = 0;
    QDeadlineTimer m_giveUp;
    TokenBucket m_messages{200, 2000};
};

} // namespace net
