#include "net/client.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <QWebSocket>

using namespace std::chrono_literals;

namespace net {
namespace {

constexpr auto Beat = 500ms;
/// Counted in beats, not time, so that an app that was frozen does not blame the server.
constexpr int MostQuietBeats = 8;

bool hasTls()
{
#if QT_CONFIG(ssl)
    return QSslSocket::supportsSsl();
#else
    return false;
#endif
}

} // namespace

Client::Client(const GameType &game, QUrl url, Hello hello)
    : m_game(game)
    , m_url(std::move(url))
    , m_hello(std::move(hello))
{
    if (m_url.scheme() == u"wss" && !hasTls()) {
        QTimer::singleShot(0, this, [this] { fail(Reason::NoTls); });
        return;
    }
    connect(&m_heartbeat, &QTimer::timeout, this, &Client::beat);
    m_heartbeat.start(Beat);
    dial();
}

Client::~Client()
{
    if (!m_socket)
        return;
    m_socket->disconnect(this);
    m_socket->close(QWebSocketProtocol::CloseCodeNormal, "bye");
}

void Client::send(const ClientMessage &message)
{
    if (m_seated || m_waiting)
        m_socket->sendBinaryMessage(encode(message));
}

void Client::rename(const QString &name)
{
    m_hello.name = tidyName(name);
    m_renamed = true;
    if (m_seated || m_waiting)
        greet();
}

void Client::dress(U8 skin)
{
    m_hello.skin = skin;
    if (m_seated)
        greet();
}

void Client::greet()
{
    m_renamed = false;
    m_socket->sendBinaryMessage(encode(ClientMessage(m_hello)));
}

void Client::dial()
{
    m_quietBeats = 0;
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->setMaxAllowedIncomingFrameSize(LargestServerMessage);
    m_socket->setMaxAllowedIncomingMessageSize(LargestServerMessage);
    connect(m_socket, &QWebSocket::connected, this, &Client::greet);
#if QT_CONFIG(ssl)
    connect(m_socket, &QWebSocket::sslErrors, this, [this] { fail(Reason::Untrusted); });
#endif
    connect(m_socket, &QWebSocket::binaryMessageReceived, this, &Client::receive);
    connect(m_socket, &QWebSocket::textMessageReceived, this, [this] { fail(Reason::BadMessage); });
    // Queued, so that the error is known by then, and a Disconnect in the buffer is read first.
    connect(
        m_socket, &QWebSocket::stateChanged, m_socket,
        [this, socket = m_socket](QAbstractSocket::SocketState state) {
            if (socket != m_socket || state != QAbstractSocket::UnconnectedState)
                return;
            const auto error = socket->error();
            const bool answered = error == QAbstractSocket::ConnectionRefusedError
                || error == QAbstractSocket::RemoteHostClosedError
                || error == QAbstractSocket::UnknownSocketError;
            lose(answered ? Reason::Refused : Reason::Unreachable);
        },
        Qt::QueuedConnection);
    m_socket->open(m_url);
}

void Client::hangUp()
{
    m_seated = m_waiting = false;
    if (QWebSocket *socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        socket->deleteLater();
    }
}

void Client::receive(const QByteArray &bytes)
{
    m_quietBeats = 0;
    const std::optional<ServerMessage> message = decodeServerMessage(bytes, m_game);
    if (!message || !m_messages.spend(steadyNow())) {
        fail(Reason::BadMessage);
    } else if (const auto *last = std::get_if<Disconnect>(&*message)) {
        if (last->reason == Reason::Silent || last->reason == Reason::TooSlow)
            lose(last->reason);
        else
            fail(last->reason);
    } else if (const auto *roster = std::get_if<Roster>(&*message)) {
        m_hello.token = roster->token;
        m_waiting = false;
        if (m_renamed)
            greet();
        emit rosterReceived(*roster, !std::exchange(m_seated, true));
    } else if (const auto *wait = std::get_if<Waiting>(&*message); wait && !m_seated) {
        // The room does not know our token, if we had one.
        m_hello.token = 0;
        m_waiting = true;
        m_secondsLeft = int(wait->secondsLeft);
        emit delayed();
    } else if (const auto *update = std::get_if<MatchUpdate>(&*message); update && m_seated) {
        emit updateReceived(update->payload);
    }
}

void Client::lose(Reason reason)
{
    if (m_hello.token == 0) {
        fail(m_waiting ? Reason::Lost : reason);
        return;
    }
    const bool wasSeated = m_seated;
    hangUp();
    if (wasSeated) {
        m_giveUp.setRemainingTime(std::chrono::seconds(ReconnectSeconds));
        emit delayed();
    }
}

void Client::fail(Reason reason)
{
    hangUp();
    m_heartbeat.stop();
    emit failed(reason);
}

void Client::beat()
{
    if (reconnecting() && m_giveUp.hasExpired())
        fail(Reason::Lost);
    else if (!m_socket)
        dial();
    else if (++m_quietBeats > MostQuietBeats)
        lose(Reason::Unreachable);
    else
        send(KeepAlive());
}

} // namespace net
