#include "net/connection.h"

#include "net/address.h"

namespace net {

using websocket::Kind;

Connection::Connection(qintptr descriptor, const GameType &game, const Limits &limits)
    : m_game(game)
    , m_limits(limits)
    , m_socket(descriptor)
    , m_messages(limits.messagesPerSecond, 4 * limits.messagesPerSecond)
    , m_bytes(limits.bytesPerSecond, 4 * limits.bytesPerSecond)
    , m_deadline(limits.now() + limits.handshake)
    , m_address(clientAddress(m_socket.peerAddress(), {}, {}))
    , m_household(householdOf(m_address))
{ }

void Connection::read(Instant now)
{
    const qsizetype count = m_socket.readInto(m_reader.stream());
    if (hasEnded())
        m_reader.stream().clear();
    else if (!m_socket.isOpen())
        end(true);
    else if (!m_bytes.spend(now, double(count)))
        drop(Reason::TooFast);
    else if (m_stage == Stage::Connected && count > 0)
        upgrade();
}

void Connection::upgrade()
{
    QByteArray &stream = m_reader.stream();
    const qsizetype size = stream.indexOf("\r\n\r\n");
    if (std::max(size, size < 0 ? stream.size() : 0) > m_limits.request) {
        drop(Reason::TooLarge);
        return;
    }
    if (size < 0)
        return;
    const std::optional<websocket::Request> request = websocket::parseRequest(stream.first(size));
    if (!request) {
        m_unsent += websocket::refusal();
        drop(Reason::BadMessage);
        return;
    }
    stream.remove(0, size + 4);
    m_unsent += websocket::acceptance(*request);
    m_stage = Stage::Upgraded;
    m_address = clientAddress(m_address, request->forwardedFor, m_limits.proxies);
    m_household = householdOf(m_address);
    const QUrl url = QUrl::fromEncoded("ws://server" + request->target);
    m_roomCode = tidyRoomCode(url.adjusted(QUrl::StripTrailingSlash).fileName());
}

std::optional<ClientMessage> Connection::next(Instant now)
{
    while (m_stage == Stage::Upgraded || m_stage == Stage::Greeted) {
        const std::optional<websocket::Reader::Message> message = m_reader.next();
        if (!message)
            break;
        switch (message->kind) {
        case Kind::Binary:
            return accept(message->payload, now);
        case Kind::Ping:
            write(Kind::Pong, message->payload);
            break;
        case Kind::Pong:
            break;
        case Kind::Close: // A code of two bytes, then the reason.
            end(message->payload.size() != 5 || !message->payload.endsWith("bye"));
            write(Kind::Close, {});
            break;
        default:
            drop(message->kind == Kind::TooLarge ? Reason::TooLarge : Reason::BadMessage);
        }
    }
    if (now >= m_deadline)
        drop(Reason::Silent);
    return std::nullopt;
}

std::optional<ClientMessage> Connection::accept(QByteArrayView bytes, Instant now)
{
    std::optional<ClientMessage> message = decodeClientMessage(bytes, m_game);
    const Hello *hello = message ? std::get_if<Hello>(&*message) : nullptr;
    if (!m_messages.spend(now)) {
        drop(Reason::TooFast);
    } else if (!message || (!hello && m_stage != Stage::Greeted)) {
        drop(Reason::BadMessage);
    } else if (hello && hello->version != Version) {
        drop(Reason::OtherVersion);
    } else {
        m_stage = Stage::Greeted;
        m_deadline = now + m_limits.silence;
        return message;
    }
    return std::nullopt;
}

qsizetype Connection::flush()
{
    // A room flushes once a tick.
    if (m_stage == Stage::Greeted && ++m_quietFlushes > m_game.ticksPerSecond)
        send(KeepAlive());
    const qsizetype before = m_unsent.size();
    m_socket.writeFrom(m_unsent);
    if (m_stage == Stage::Ended && m_unsent.isEmpty()) {
        m_socket.endWriting();
        m_stage = Stage::Flushed;
    }
    return before - m_unsent.size();
}

void Connection::send(const ServerMessage &message)
{
    m_quietFlushes = 0;
    if (backlog() > m_limits.backlog)
        drop(Reason::TooSlow);
    else if (!hasEnded())
        write(Kind::Binary, encode(message));
}

void Connection::drop(Reason reason)
{
    if (hasEnded())
        return;
    if (m_stage != Stage::Connected) {
        write(Kind::Binary, encode(ServerMessage(Disconnect{reason})));
        write(Kind::Close, {});
    }
    m_reason = reason;
    end(reason == Reason::Silent || reason == Reason::TooSlow);
}

void Connection::write(Kind kind, QByteArrayView payload)
{
    websocket::appendFrame(m_unsent, websocket::Sender::Server, kind, payload);
}

void Connection::end(bool mayReturn)
{
    m_stage = Stage::Ended;
    m_mayReturn = mayReturn;
    m_linger.setRemainingTime(Linger);
}

} // namespace net
