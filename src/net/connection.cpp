#include "net/connection.h"

#include "net/address.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace net {

Connection::Connection(QTcpSocket *tcp, const GameType &game, Limits limits, QObject *parent)
    : QObject(parent)
    , m_game(game)
    , m_limits(std::move(limits))
    , m_address(tcp->peerAddress())
    , m_tcp(tcp)
    , m_messages(m_limits.messagesPerSecond, 4 * m_limits.messagesPerSecond)
    , m_bytes(m_limits.bytesPerSecond, 4 * m_limits.bytesPerSecond)
    , m_deadline(m_limits.now() + m_limits.handshake)
{
    tcp->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    // Small, so that a client that does not read shows up in our own backlog soon.
    tcp->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, 32 * 1024);
    connect(tcp, &QTcpSocket::disconnected, this, [this] { end(true); }, Qt::QueuedConnection);

    // Counted beneath the WebSocket, which answers pings and joins fragments without telling us.
    connect(tcp, &QTcpSocket::readyRead, this, [this] {
        if (m_bytes.spend(m_limits.now(), double(m_tcp->bytesAvailable())))
            return;
        drop(Reason::TooFast);
        m_tcp->readAll();
    });
}

Connection::~Connection()
{
    if (m_socket)
        m_socket->disconnect(this);
    m_socket.reset();
    delete m_tcp;
}

void Connection::upgrade(QWebSocket *socket)
{
    m_socket.reset(socket);
    socket->setParent(nullptr);
    // Room for a message that is a little too large, so that it can be answered with a reason.
    // Qt closes the socket on anything beyond that, with the protocol's own code for it.
    socket->setMaxAllowedIncomingFrameSize(16 * LargestClientMessage);
    socket->setMaxAllowedIncomingMessageSize(16 * LargestClientMessage);
    connect(socket, &QWebSocket::binaryMessageReceived, this, &Connection::receive);
    connect(socket, &QWebSocket::textMessageReceived, this, [this] { drop(Reason::BadMessage); });
    connect(socket, &QWebSocket::disconnected, this,
            [this] { end(m_socket->closeReason() != u"bye"); });
}

bool Connection::awaits(const QWebSocket *socket) const
{
    return !m_socket && m_tcp && m_tcp->peerPort() == socket->peerPort()
        && m_address == socket->peerAddress();
}

QString Connection::roomCode() const
{
    return tidyRoomCode(m_socket->requestUrl().adjusted(QUrl::StripTrailingSlash).fileName());
}

void Connection::checkTime()
{
    if (m_limits.now() >= m_deadline)
        drop(Reason::Silent);
    else if (m_greeted)
        send(KeepAlive());
}

void Connection::send(const ServerMessage &message)
{
    if (m_ended)
        return;
    if (m_socket->bytesToWrite() > m_limits.backlog) {
        drop(Reason::TooSlow);
        return;
    }
    m_socket->sendBinaryMessage(encode(message));
    m_socket->flush();
}

void Connection::drop(Reason reason)
{
    if (m_ended)
        return;
    end(reason == Reason::Silent || reason == Reason::TooSlow);
    if (m_socket) {
        m_socket->sendBinaryMessage(encode(ServerMessage(Disconnect{reason})));
        m_socket->flush();
    }
}

void Connection::receive(const QByteArray &bytes)
{
    if (m_ended)
        return;
    const std::optional<ClientMessage> message =
        bytes.size() <= LargestClientMessage ? decodeClientMessage(bytes, m_game) : std::nullopt;
    const Hello *hello = message ? std::get_if<Hello>(&*message) : nullptr;
    if (bytes.size() > LargestClientMessage) {
        drop(Reason::TooLarge);
    } else if (!m_messages.spend(m_limits.now())) {
        drop(Reason::TooFast);
    } else if (!message || (!hello && !m_greeted)) {
        drop(Reason::BadMessage);
    } else if (hello && hello->version != Version) {
        drop(Reason::OtherVersion);
    } else {
        m_greeted = true;
        m_deadline = m_limits.now() + m_limits.silence;
        emit received(*message);
    }
}

void Connection::end(bool mayReturn)
{
    if (std::exchange(m_ended, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this, mayReturn] {
            emit ended(mayReturn);
            const bool open = m_socket && m_socket->state() == QAbstractSocket::ConnectedState;
            QTimer::singleShot(open ? Linger : 0ms, this, &QObject::deleteLater);
        },
        Qt::QueuedConnection);
}

} // namespace net
