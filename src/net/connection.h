#pragma once

#include "net/room.h"
#include "net/tokenbucket.h"

#include <QPointer>
#include <QTcpSocket>
#include <QWebSocket>

namespace net {

struct Limits
{
    int connections = 2000;
    int rooms = 100;
    std::chrono::milliseconds handshake{5000}; ///< From connecting to the Hello.
    std::chrono::milliseconds silence{8000};
    int messagesPerSecond = 60;  ///< With a burst of four seconds' worth, as after a stall.
    int bytesPerSecond = 8192;   ///< Likewise.
    int backlog = 128 * 1024;    ///< Unsent bytes.
    int wrongCodesPerMinute = 5; ///< For each address.
    std::function<Instant()> now = steadyNow; ///< The clock that these are measured on.
};

/// One client, from its first byte. It holds the client to the limits, and hands on only messages
/// that are valid. It deletes itself once it has ended.
class Connection : public QObject, public Peer
{
    Q_OBJECT

public:
    /// Closing with unread input resets the connection, which can overtake the Disconnect.
    static constexpr std::chrono::milliseconds Linger{250};

    Connection(QTcpSocket *tcp, const GameType &game, Limits limits, QObject *parent);
    ~Connection() override;

    /// Takes the socket that the handshake has made of ours.
    void upgrade(QWebSocket *socket);
    bool awaits(const QWebSocket *socket) const;

    QHostAddress address() const { return m_address; }
    QString roomCode() const;
    /// When it must have spoken by; never, once it has ended.
    Instant deadline() const { return m_ended ? Instant::max() : m_deadline; }

    /// Ends it if it has overstayed the handshake, or the silence, that it is allowed.
    void checkTime();

    void send(const ServerMessage &message) override;
    void drop(Reason reason) override;

signals:
    void received(const net::ClientMessage &message);
    /// Always from the event loop.
    void ended(bool mayReturn);

private:
    void receive(const QByteArray &bytes);
    void end(bool mayReturn);

    const GameType &m_game;
    const Limits m_limits;
    const QHostAddress m_address;
    QPointer<QTcpSocket> m_tcp;
    std::unique_ptr<QWebSocket> m_socket;
    TokenBucket m_messages;
    TokenBucket m_bytes;
    Instant m_deadline;
    bool m_greeted = false;
    bool m_ended = false;
};

} // namespace net
