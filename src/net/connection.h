#pragma once

#include "net/room.h"
#include "net/shares.h"
#include "net/socket.h"
#include "net/tokenbucket.h"
#include "net/websocket.h"

#include <QDeadlineTimer>

namespace net {

/// One client, from its first byte. It holds the client to the limits, and hands on only messages
/// that are valid. It acts only when asked: read(), then next() until it has nothing, then flush().
class Connection final : public Peer
{
public:
    /// Closing with unread input resets the connection, which can overtake the Disconnect.
    static constexpr std::chrono::milliseconds Linger{250};

    /// `game` and `limits` must outlive it.
    Connection(qintptr descriptor, const GameType &game, const Limits &limits);

    /// Also ends it if it has overstayed the handshake, or the silence, that it is allowed.
    void read(Instant now);
    std::optional<ClientMessage> next(Instant now);
    /// Returns how many bytes went.
    qsizetype flush();

    void send(const ServerMessage &message) override;
    void drop(Reason reason) override;

    QHostAddress address() const { return m_address; }
    Household household() const { return m_household; }
    QString roomCode() const { return m_roomCode; }
    qsizetype backlog() const { return m_unsent.size(); }

    bool hasEnded() const { return m_stage >= Stage::Ended; }
    bool mayReturn() const { return m_mayReturn; }
    /// Why it was dropped, if it was.
    std::optional<Reason> reason() const { return m_reason; }
    /// It has ended, and its last words have had time to arrive.
    bool isFinished() const { return hasEnded() && (!m_socket.isOpen() || m_linger.hasExpired()); }

private:
    enum class Stage : quint8 { Connected, Upgraded, Greeted, Ended, Flushed };

    void upgrade();
    std::optional<ClientMessage> accept(QByteArrayView bytes, Instant now);
    void write(websocket::Kind kind, QByteArrayView payload);
    void end(bool mayReturn);

    const GameType &m_game;
    const Limits &m_limits;
    Socket m_socket;
    Stage m_stage = Stage::Connected;
    websocket::Reader m_reader{websocket::Sender::Client, LargestClientMessage};
    QByteArray m_unsent;
    int m_quietFlushes = 0;
    TokenBucket m_messages;
    TokenBucket m_bytes;
    Instant m_deadline;
    QHostAddress m_address;
    Household m_household;
    QString m_roomCode;
    bool m_mayReturn = false;
    std::optional<Reason> m_reason;
    QDeadlineTimer m_linger;
};

} // namespace net
