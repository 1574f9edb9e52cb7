#include "net/connection.h"

#include "net/address.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace net {

Connection::Connection(QTcpSocket *tcp, const Limits &limits, QObject *parent)
    : QObject(parent)
    , m_limits(limits)
    , m_address(tcp->peerAddress())
    , m_tcp(tcp)
    , m_messages(limits.messagesPerSecond, 4 * limits.messagesPerSecond)
    , m_bytes(limits.bytesPerSecond, 4 * limits.bytesPerSecond)
    , m_deadline(limits.handshake)
{
    tcp->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    // Small, so that a client that does not read shows up in our own backlog soon.
    tcp->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, 32 * 1024);
    connect(
        tcp, &QTcpSocket::disconnected, this, [this] { end(true); }, Qt::QueuedConnection);

    // Counted beneath the WebSocket, which answers pings and joins fragments without telling us.
    connect(tcp, &QTcpSocket::readyRead, this, [this] {
        if (m_bytes.spend(double(m_tcp->bytesAvailable())))
            return;
        dismiss(Reason::TooFast);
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
    // Room for a request that is a little too large, so that it can be answered with a reason.
    // Qt closes the socket on anything beyond that, with the protocol's own code for it.
    socket->setMaxAllowedIncomingFrameSize(16 * LargestRequest);
    socket->setMaxAllowedIncomingMessageSize(16 * LargestRequest);
    connect(socket, &QWebSocket::binaryMessageReceived, this, &Connection::receive);
    connect(socket, &QWebSocket::textMessageReceived, this,
            [this] { dismiss(Reason::BadMessage); });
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
    if (m_deadline.hasExpired())
        dismiss(Reason::Silent);
    else if (m_greeted)
        send(Pulse());
}

void Connection::send(const Report &report)
{
    if (m_ended)
        return;
    if (m_socket->bytesToWrite() > m_limits.backlog) {
        dismiss(Reason::TooSlow);
        return;
    }
    m_socket->sendBinaryMessage(encode(report));
    m_socket->flush();
}

void Connection::dismiss(Reason reason)
{
    if (m_ended)
        return;
    end(reason == Reason::Silent || reason == Reason::TooSlow);
    if (m_socket) {
        m_socket->sendBinaryMessage(encode(Report(Farewell{reason})));
        m_socket->flush();
    }
}

void Connection::receive(const QByteArray &message)
{
    if (m_ended)
        return;
    const std::optional<Request> request =
        message.size() <= LargestRequest ? decodeRequest(message) : std::nullopt;
    const Hello *hello = request ? std::get_if<Hello>(&*request) : nullptr;
    if (message.size() > LargestRequest) {
        dismiss(Reason::TooLarge);
    } else if (!m_messages.spend()) {
        dismiss(Reason::TooFast);
    } else if (!request || (!hello && !m_greeted)) {
        dismiss(Reason::BadMessage);
    } else if (hello && hello->version != Version) {
        dismiss(Reason::OtherVersion);
    } else {
        m_greeted = true;
        m_deadline.setRemainingTime(m_limits.silence);
        emit requested(*request);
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
