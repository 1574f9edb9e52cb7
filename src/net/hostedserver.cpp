#include "net/hostedserver.h"

#include "net/address.h"
#include "net/server.h"

#include <QTimer>

namespace net {

HostedServer::HostedServer(const GameType &game)
{
    const std::optional<QHostAddress> chosen = chosenAddress();
    const QHostAddress known = chosen ? *chosen : localAddress(attachments());
    if (known.isNull())
        return;

    const QString code = randomRoomCode();
    Server *server = m_server =
        new Server(game, {.connections = 2 * game.seats, .rooms = 1, .waiting = 64}, code);
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    m_thread.start();
    QMetaObject::invokeMethod(
        server,
        [&] {
            for (quint16 port = FirstPort; port < FirstPort + PortCount && m_url.isEmpty();
                 ++port) {
                if (!server->listen(chosen.value_or(QHostAddress::AnyIPv4), port))
                    continue;
                m_joinCode = net::joinCode(known, port, code);
                m_url = roomUrl(chosen.value_or(QHostAddress::LocalHost), port, code);
            }
        },
        Qt::BlockingQueuedConnection);
}

HostedServer::~HostedServer()
{
    if (m_server) {
        QMetaObject::invokeMethod(m_server, [this] {
            const bool hadGuests = m_server->close() > 1;
            QTimer::singleShot(hadGuests ? Connection::Linger : std::chrono::milliseconds(),
                               m_server, [this] { m_thread.quit(); });
        });
    }
    m_thread.wait();
}

} // namespace net
