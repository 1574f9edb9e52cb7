#include "games/arena/arenagame.h"
#include "games/arena/arenalobby.h"
#include "net/address.h"
#include "net/server.h"
#include "support/suite.h"
#include "support/testarena.h"
#include "support/testround.h"

#include <QProcess>
#include <QSslKey>
#include <QWebSocket>
#include <QWebSocketServer>

namespace {

/// A lobby and its round, with no window.
struct Visitor : TestRound
{
    explicit Visitor(bool hosting = false)
        : TestRound("arena", std::make_unique<ArenaGame>())
    {
        lobby.setLink(link);
        lobby.setRound(&round);
        lobby.setProperty("hosting", hosting);
        QObject::connect(&lobby, &ArenaLobby::showRequested, [this] { shown = true; });
        QObject::connect(&lobby, &ArenaLobby::hideRequested, [this] { shown = false; });
        QObject::connect(&lobby, &ArenaLobby::addressAccepted,
                         [this](const QString &typed) { address = typed; });
        lobby.open();
    }

    ArenaLink *link = static_cast<ArenaGame *>(round.game())->link();
    bool shown = true;
    QString address;
    ArenaLobby lobby;
};

} // namespace

class TestLobby : public QObject
{
    Q_OBJECT

private slots:
    void theHostStartsAndTheGuestFollows()
    {
        Visitor host(true), guest;
        QCOMPARE(host.lobby.action(), ArenaLobby::Connecting);
        QVERIFY(!host.lobby.canAct() && !host.lobby.needsAddress());
        QTRY_COMPARE(host.lobby.action(), ArenaLobby::Start);

        guest.lobby.act("nope");
        QCOMPARE(guest.lobby.action(), ArenaLobby::Connect);
        QVERIFY(guest.address.isEmpty());
        guest.lobby.act(host.link->joinCode());
        QCOMPARE(guest.address, host.link->joinCode());
        QTRY_COMPARE(guest.lobby.action(), ArenaLobby::Ready);
        QTRY_COMPARE(host.link->party()->readiness(), "Ready: 0 of 1");
        guest.lobby.act();
        QTRY_COMPARE(host.link->party()->readiness(), "Everyone is ready");
        QTRY_COMPARE(guest.lobby.action(), ArenaLobby::WaitForHost);
        QVERIFY(!guest.lobby.canAct() && !guest.lobby.needsAddress());

        host.lobby.act();
        QTRY_COMPARE(guest.round.state(), Round::Playing);
        QVERIFY(!guest.shown && !guest.link->party()->ready());

        host.lobby.close();
        QVERIFY(!host.shown);
        QCOMPARE(host.lobby.action(), ArenaLobby::Retry);
        QTRY_COMPARE(guest.round.state(), Round::Begin);
        QVERIFY(guest.shown && guest.lobby.needsAddress());
    }

    void aNameTypedWhileConnectingArrives()
    {
        // This room answers only when the test lets it, so that the name changes after the Hello.
        QWebSocketServer room({}, QWebSocketServer::NonSecureMode);
        QVERIFY(room.listen(QHostAddress::LocalHost));
        Visitor player;
        QStringList names;
        QWebSocket *socket = nullptr;
        const net::GameType &game = arena::online::gameType();
        const auto hear = [&](const QByteArray &bytes) {
            const net::ClientMessage message = net::decodeClientMessage(bytes, game).value();
            if (const auto *hello = std::get_if<net::Hello>(&message))
                names << hello->name;
            player.link->setProperty("name", "Al");
            socket->sendBinaryMessage(
                net::encode(net::Roster{.token = 1, .options = game.presets()}));
        };
        connect(&room, &QWebSocketServer::newConnection, [&] {
            socket = room.nextPendingConnection();
            connect(socket, &QWebSocket::binaryMessageReceived, player.link, hear);
        });
        player.lobby.act(QString("127.0.0.1:%1 A").arg(room.serverPort()));
        QTRY_COMPARE(names, QStringList({"", "Al"}));
    }

    void aRestartedServerIsOwnedUpTo()
    {
        QProcess server;
        server.start(SERVER, {"--port", "0"});
        QVERIFY(server.waitForReadyRead());
        const QUrl url(QString(server.readLine().trimmed()).section(' ', 1) + "A");
        Visitor player;
        player.lobby.act(url.toString());
        QTRY_COMPARE(player.lobby.action(), ArenaLobby::Start);
        player.lobby.act();
        QTRY_COMPARE(player.round.state(), Round::Playing);

        server.kill();
        QVERIFY(server.waitForFinished());
        net::Server restarted(arena::online::gameType());
        QVERIFY(restarted.listen(QHostAddress::LocalHost, quint16(url.port())));
        QTRY_VERIFY(player.link->error().startsWith("The server has restarted"));
        QVERIFY(player.shown && player.lobby.seated());
        player.lobby.act();
        QTRY_VERIFY(player.link->error().isEmpty());
    }

    void anUntrustedCertificateIsNamed()
    {
#if QT_CONFIG(ssl)
        QProcess openssl;
        openssl.start(
            "openssl",
            QProcess::splitCommand(u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
                                   u"-subj /CN=127.0.0.1 -keyout -"));
        if (!openssl.waitForFinished() || !QSslSocket::supportsSsl())
            QSKIP("This needs TLS, and the program openssl");
        const QByteArray pem = openssl.readAllStandardOutput();
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(pem));
        tls.setPrivateKey(QSslKey(pem, QSsl::Ec));
        QWebSocketServer server({}, QWebSocketServer::SecureMode);
        server.setSslConfiguration(tls);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        Visitor player;
        player.lobby.act(QString("wss://127.0.0.1:%1/A").arg(server.serverPort()));
        QTRY_VERIFY(!player.link->error().isEmpty());
        QVERIFY2(player.link->error().contains("certificate is not trusted"),
                 qPrintable(player.link->error()));
#endif
    }

    void eitherSideOfAnotherVersionIsTold()
    {
        // The bytes of version 1: its Hello, and its refusal of any other.
        const QByteArray oldHello = QByteArray::fromHex("0001000000000000000000010041");
        const QByteArray refusal = QByteArray::fromHex("0000");
        net::Server server(arena::online::gameType());
        QVERIFY(server.listen(QHostAddress::LocalHost, 0));
        QByteArray heard;
        QWebSocket oldClient;
        connect(&oldClient, &QWebSocket::connected, [&] { oldClient.sendBinaryMessage(oldHello); });
        connect(&oldClient, &QWebSocket::binaryMessageReceived,
                [&](const QByteArray &bytes) { heard = bytes; });
        oldClient.open(net::roomUrl(QHostAddress::LocalHost, server.port(), "A"));
        QTRY_COMPARE(heard, refusal);

        QWebSocketServer oldServer({}, QWebSocketServer::NonSecureMode);
        QVERIFY(oldServer.listen(QHostAddress::LocalHost));
        connect(&oldServer, &QWebSocketServer::newConnection,
                [&] { oldServer.nextPendingConnection()->sendBinaryMessage(refusal); });
        Visitor player;
        player.lobby.act(QString("127.0.0.1:%1 A").arg(oldServer.serverPort()));
        QTRY_VERIFY(player.link->error().contains("host has an older Thumbcade"));
    }

    void nobodyCanPesterTheHost()
    {
        Visitor host(true), pest;
        QTRY_VERIFY(host.lobby.seated());
        QUrl door = net::parseAddress(host.link->joinCode()).value();
        door.setPath(u'/' + QString(net::AskingCode));
        for (int i = 0; i < net::Limits().wrongCodesPerMinute; ++i) {
            pest.link->ask(door);
            QTRY_COMPARE(host.link->party()->asker(), "Someone");
            QTRY_COMPARE(pest.lobby.action(), ArenaLobby::Asking);
            host.link->party()->answer(false);
            QTRY_COMPARE(pest.link->error(), "The host did not let you in.");
            QTRY_VERIFY(host.link->party()->asker().isEmpty());
        }
        pest.link->ask(door);
        QTRY_VERIFY(pest.link->error().startsWith("Too many tries"));
    }

    void mobileDataIsNoPlaceForARoom()
    {
        using Device = QNetworkInterface;
        const Device::InterfaceFlags up = Device::IsUp | Device::IsRunning;
        const net::Attachment loopback{"lo", up | Device::IsLoopBack, Device::Loopback,
                                       QHostAddress("127.0.0.1")};
        const net::Attachment hotspot{"ap0", up | Device::CanBroadcast, Device::Ethernet,
                                      QHostAddress("192.168.43.1")};
        const net::Attachment tunnel{"tun0", up | Device::IsPointToPoint, Device::Virtual,
                                     QHostAddress("100.64.0.7")};
        for (const char *name :
             {"rmnet_data2", "r_rmnet_data0", "v4-rmnet0", "ccmni1", "seth_lte0", "wwan0"}) {
            const net::Attachment modem{name, up | Device::CanBroadcast, Device::Unknown,
                                        QHostAddress("10.71.3.9")};
            QVERIFY2(net::localAddress({loopback, modem}).isNull(), name);
            QCOMPARE(net::localAddress({loopback, modem, tunnel, hotspot}), hotspot.address);
        }
        QCOMPARE(net::localAddress({loopback, tunnel}), tunnel.address);
    }

    void hostingSaysWhatIsMissing()
    {
        qputenv("THUMBCADE_HOST_ADDRESS", "none");
        const Visitor offline(true);
        qputenv("THUMBCADE_HOST_ADDRESS", "127.0.0.1");
        QVERIFY(offline.link->error().contains("Wi-Fi or a hotspot"));
        QVERIFY(offline.link->joinCode().isEmpty());

        // On an address of its own, so that other suites keep their ports.
        const QHostAddress address("127.0.0.2");
        std::array<QTcpServer, net::PortCount> squatters;
        for (int port = 0; port < net::PortCount; ++port)
            squatters[port].listen(address, net::FirstPort + port);
        qputenv("THUMBCADE_HOST_ADDRESS", "127.0.0.2");
        const Visitor crowded(true);
        qputenv("THUMBCADE_HOST_ADDRESS", "127.0.0.1");
        QVERIFY(crowded.link->error().contains("no port from 47400 to 47415"));
    }

    void aRematchWaitsUntilTheRoundIsUnlocked()
    {
        TestArena game;
        net::Server server(game);
        QVERIFY(server.listen(QHostAddress::LocalHost, 0));
        Visitor player;
        player.lobby.act(QString("127.0.0.1:%1 A").arg(server.port()));
        QTRY_COMPARE(player.lobby.action(), ArenaLobby::Start);
        player.lobby.act();
        QTRY_COMPARE(player.round.state(), Round::Playing);

        game.state->step = game.state->lastStep - 3;
        QTRY_COMPARE(player.lobby.action(), ArenaLobby::Rematch);
        QVERIFY(player.shown);
        player.frame(player.round.game()->stepLength());
        QCOMPARE(player.round.state(), Round::Over);
        QVERIFY(player.round.locked());
        player.lobby.act();
        QTRY_COMPARE(player.round.state(), Round::Playing);
        QVERIFY(!player.shown);
    }
};

QTEST_GUILESS_MAIN(TestLobby)
#include "net/tst_lobby.moc"
