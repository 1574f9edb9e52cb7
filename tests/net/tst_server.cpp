#include "core/fixedstep.h"
#include "net/client.h"
#include "net/replica.h"
#include "net/server.h"
#include "support/relay.h"
#include "support/suite.h"

#include <QProcess>

using namespace net;
using namespace std::chrono_literals;

namespace {

QUrl urlOf(quint16 port, const char *code = "A")
{
    return QString("ws://127.0.0.1:%1/%2").arg(port).arg(code);
}

struct Running : Server
{
    explicit Running(const Limits &limits = {}, const QString &onlyRoom = {})
        : Server(limits, onlyRoom)
    {
        listen(QHostAddress::LocalHost, 0);
    }
};

/// A real client, and all that it has heard.
struct Player : Client
{
    explicit Player(const QUrl &url, const Hello &hello = {})
        : Client(url, hello)
    {
        connect(this, &Client::rosterCame, [this](const Roster &heard, bool fresh) {
            roster = heard;
            lines += fresh;
            if (fresh)
                replica = Replica(heard.self);
        });
        connect(this, &Client::updateCame, [this](const Update &update) {
            ++updates;
            replica.receive(update);
        });
        connect(this, &Client::failed, [this](Reason why) { reason = why; });
    }

    Roster roster;
    Replica replica;
    int lines = 0;
    int updates = 0;
    std::optional<Reason> reason;
};

/// A client that sends whatever it is given.
struct Rogue : QWebSocket
{
    explicit Rogue(const QUrl &url, const QList<QByteArray> &messages)
    {
        connect(this, &QWebSocket::connected, [=, this] {
            for (const QByteArray &message : messages)
                sendBinaryMessage(message);
        });
        connect(this, &QWebSocket::binaryMessageReceived, [this](const QByteArray &bytes) {
            if (const Report report = decodeReport(bytes).value();
                std::holds_alternative<Farewell>(report))
                reason = std::get<Farewell>(report).reason;
        });
        open(url);
    }

    std::optional<Reason> reason;
};

} // namespace

class TestServer : public QObject
{
    Q_OBJECT

private slots:
    void roomsComeAndGoWithTheirPlayers()
    {
        const Running server({.rooms = 2});
        {
            const Player a(urlOf(server.port(), "one")), b(urlOf(server.port(), "ONE")),
                c(urlOf(server.port(), "two"));
            QTRY_COMPARE(a.roster.people.size(), 2U);
            QTRY_COMPARE(c.roster.people.size(), 1U);
            const Player d(urlOf(server.port(), "three"));
            QTRY_VERIFY(d.reason == Reason::Full);
        }
        QTRY_COMPARE(server.roomCount(), 0);
    }

    void pastALimitThatClientAloneIsDropped_data()
    {
        const QByteArray hello = encode(Request(Hello()));
        QTest::addColumn<QList<QByteArray>>("messages");
        QTest::addColumn<int>("reason");
        QTest::newRow("version") << QList{QByteArray("\0\x09whatever", 10)}
                                 << int(Reason::OtherVersion);
        QTest::newRow("no hello") << QList{encode(Request(Start()))} << int(Reason::BadMessage);
        QTest::newRow("truncated")
            << QList{hello, QByteArray("\x01\x00")} << int(Reason::BadMessage);
        QTest::newRow("long name")
            << QList{encode(Request(Hello{.name = QString(40, 'x')}))} << int(Reason::BadMessage);
        QTest::newRow("large") << QList{hello, QByteArray(300, 1)} << int(Reason::TooLarge);
        QTest::newRow("fast") << QList<QByteArray>(400, hello) << int(Reason::TooFast);
        QTest::newRow("mute") << QList<QByteArray>() << int(Reason::Silent);
        QTest::newRow("falls silent") << QList{hello} << int(Reason::Silent);
    }

    void pastALimitThatClientAloneIsDropped()
    {
        QFETCH(const QList<QByteArray>, messages);
        QFETCH(const int, reason);
        const Running server({.handshake = 400ms, .silence = 1200ms});
        const Player honest(urlOf(server.port()));
        QTRY_COMPARE(honest.lines, 1);
        const Rogue rogue(urlOf(server.port()), messages);
        QTRY_COMPARE(int(rogue.reason.value_or(Reason::Lost)), reason);
        QTRY_COMPARE(rogue.state(), QAbstractSocket::UnconnectedState);
        QTRY_COMPARE(honest.roster.people.size(), 1U);
        QVERIFY(!honest.reason);
    }

    void aSocketThatNeverShakesHandsIsClosed()
    {
        const Running server({.handshake = 200ms});
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, server.port());
        QTRY_COMPARE(socket.state(), QAbstractSocket::ConnectedState);
        QTRY_COMPARE(socket.state(), QAbstractSocket::UnconnectedState);
    }

    void aClientThatNeverReadsIsDroppedAtTheBacklog()
    {
        QTcpServer listener;
        listener.listen(QHostAddress::LocalHost);
        QWebSocketServer upgrader({}, QWebSocketServer::NonSecureMode);
        const Rogue deaf(urlOf(listener.serverPort()), {});
        QTRY_VERIFY(listener.hasPendingConnections());
        QTcpSocket *tcp = listener.nextPendingConnection();
        const QPointer connection = new Connection(tcp, {}, &listener);
        upgrader.handleConnection(tcp);
        QTRY_VERIFY(upgrader.hasPendingConnections());
        connection->upgrade(upgrader.nextPendingConnection());

        // The client reads nothing while this thread is busy.
        const Roster roster{.people =
                                std::vector(RoomSize, Roster::Person{.name = QString(16, 'x')})};
        for (int i = 0; i < 20'000; ++i)
            connection->send(roster);
        QVERIFY(tcp->bytesToWrite() < Limits().backlog + 2000);
        QTRY_VERIFY(!connection);
    }

    void tooManyConnectionsAreToldSo()
    {
        const Running server({.connections = 1});
        const Player first(urlOf(server.port()));
        QTRY_COMPARE(first.lines, 1);
        const Player second(urlOf(server.port()));
        QTRY_VERIFY(second.reason == Reason::Full);
    }

    void socketsThatNeverSpeakKeepNobodyOut()
    {
        const Running server({.connections = 2});
        std::array<QTcpSocket, 100> idle;
        for (QTcpSocket &socket : idle)
            socket.connectToHost(QHostAddress::LocalHost, server.port());
        QTRY_VERIFY(std::ranges::count(idle, QAbstractSocket::UnconnectedState, &QTcpSocket::state)
                    > 30);
        const Player player(urlOf(server.port()));
        QTRY_COMPARE(player.lines, 1);
    }

    void codesCannotBeGuessedAtSpeed()
    {
        const Running server({.wrongCodesPerMinute = 2}, "RIGHT");
        for (const auto &[code, reason] : {std::pair{"A", Reason::WrongCode},
                                           {"B", Reason::WrongCode},
                                           {"RIGHT", Reason::TooManyTries}}) {
            const Player guesser(urlOf(server.port(), code));
            QTRY_VERIFY(guesser.reason == reason);
        }
    }

    void refusedUnreachableAndNonsenseAreToldApart()
    {
        const quint16 closed = Running().port();
        const Player refused(urlOf(closed));
        QTRY_VERIFY(refused.reason == Reason::Refused);

        QWebSocketServer liar({}, QWebSocketServer::NonSecureMode);
        liar.listen(QHostAddress::LocalHost);
        connect(&liar, &QWebSocketServer::newConnection,
                [&] { liar.nextPendingConnection()->sendBinaryMessage("\x02nonsense"); });
        const Player misled(urlOf(liar.serverPort()));
        QTRY_VERIFY(misled.reason == Reason::BadMessage);

        QTcpServer mute;
        mute.listen(QHostAddress::LocalHost);
        const Player ignored(urlOf(mute.serverPort()));
        QTRY_VERIFY_WITH_TIMEOUT(ignored.reason == Reason::Unreachable, 10'000);
    }

    void aCutLineComesBackToTheSameSnake()
    {
        const Running server;
        Relay relay(server.port(), 0, 0);
        Player player(urlOf(relay.port()));
        QTRY_COMPARE(player.lines, 1);
        player.send(Start());
        QTRY_VERIFY(player.updates > 0);
        const quint64 token = player.roster.token;
        relay.cut();
        QTRY_COMPARE(player.lines, 2);
        QCOMPARE(player.roster.token, token);
        QCOMPARE(player.roster.phase, Phase::Playing);
    }

    void steeringAnswersAtOnceAndStaysSmoothThroughLag()
    {
        const Running server;
        const Relay relay(server.port(), 75, 25);
        Player player(urlOf(relay.port()));
        QTRY_COMPARE(player.lines, 1);
        player.send(Start());
        QTRY_VERIFY(player.updates > 0);

        FixedStep clock(Duration(1'000'000 / 60), steadyNow());
        int smooth = 0, rough = 0, othersSmooth = 0, othersRough = 0;
        for (int step = 0; step < 300;) {
            QTest::qWait(2);
            for (clock.advanceTo(steadyNow()); clock.takeStep(); ++step) {
                const std::vector<arena::Snake> before = player.replica.state().snakes;
                const float turn = step / 25 % 2 == 0 ? 0.1F : -0.1F;
                player.replica.step({wrapped(before[0].heading + turn)});
                if (const auto steer = player.replica.takeSteer())
                    player.send(*steer);
                for (int seat = 0; seat < RoomSize && step > 40; ++seat) {
                    const arena::Snake &now = player.replica.state().snakes[seat];
                    if (!now.alive || !before[seat].alive || now.trail.empty()
                        || before[seat].trail.empty())
                        continue;
                    const float pace = distance(now.head, before[seat].head) / (now.speed() / 60);
                    const bool even = pace > 0.6F && pace < 1.6F;
                    if (seat == 0)
                        ++(even && wrapped(now.heading - before[0].heading) * turn > 0 ? smooth
                                                                                       : rough);
                    else
                        ++(even ? othersSmooth : othersRough);
                }
            }
        }
        qInfo("own: %d even, %d not; others: %d even, %d not", smooth, rough, othersSmooth,
              othersRough);
        QVERIFY(smooth > 10 * rough);
        QVERIFY(othersSmooth >= 10 * othersRough);
    }

    void theProgramServesLoopbackAndEndsCleanly()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no SIGTERM");
#endif
        QProcess program;
        program.start(SERVER, {"--port", "0"});
        QVERIFY(program.waitForReadyRead());
        const QString line = program.readAll().trimmed();
        QVERIFY(line.startsWith("Serving ws://127.0.0.1:"));
        const Player player(QUrl(line.section(' ', 1) + "A"));
        QTRY_COMPARE(player.lines, 1);
        program.terminate();
        QTRY_VERIFY(player.reason == Reason::HostLeft);
        QTRY_COMPARE(program.state(), QProcess::NotRunning);
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);
    }
};

SUITE(TestServer)
#include "net/tst_server.moc"
