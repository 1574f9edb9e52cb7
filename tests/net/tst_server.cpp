#include "net/client.h"
#include "support/relay.h"
#include "support/suite.h"
#include "support/testserver.h"

#include <QLoggingCategory>
#include <QProcess>
#include <QWebSocketServer>

#include <list>

using namespace net;
using namespace arena::online;
using namespace std::chrono_literals;

namespace {

/// A real client, and all that it has heard.
struct Player : Client
{
    explicit Player(const QUrl &url, const Hello &hello = {})
        : Client(gameType(), url, hello)
    {
        connect(this, &Client::rosterReceived, [this](const Roster &heard, bool fresh) {
            roster = heard;
            lines += fresh;
        });
        connect(this, &Client::updateReceived, [this](const QByteArray &payload) {
            update = wire::read<Update>(payload).value();
        });
        connect(this, &Client::failed, [this](Reason why) { reason = why; });
    }

    Roster roster;
    Update update;
    int lines = 0;
    std::optional<Reason> reason;
};

/// The real program, on a port of its own.
struct Program : QProcess
{
    Program()
    {
        start(SERVER, {"--port", "0"});
        waitForReadyRead();
        firstLine = readAll().trimmed();
    }

    ~Program() override
    {
        kill();
        waitForFinished();
    }

    QUrl urlOf(const QString &code) const { return firstLine.section(' ', 1) + code; }

    QString firstLine;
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
        const QByteArray hello = encode(ClientMessage(Hello()));
        QTest::addColumn<QList<QByteArray>>("messages");
        QTest::addColumn<int>("reason");
        QTest::newRow("version") << QList{QByteArray("\0\x09whatever", 10)}
                                 << int(Reason::OtherVersion);
        QTest::newRow("no hello") << QList{encode(ClientMessage(Start()))}
                                  << int(Reason::BadMessage);
        QTest::newRow("truncated")
            << QList{hello, QByteArray("\x01\x00")} << int(Reason::BadMessage);
        QTest::newRow("long name") << QList{encode(ClientMessage(Hello{.name = QString(40, 'x')}))}
                                   << int(Reason::BadMessage);
        QTest::newRow("large") << QList{hello, QByteArray(300, 1)} << int(Reason::TooLarge);
        QTest::newRow("fast") << QList<QByteArray>(400, hello) << int(Reason::TooFast);
    }

    void pastALimitThatClientAloneIsDropped()
    {
        QFETCH(const QList<QByteArray>, messages);
        QFETCH(const int, reason);
        const Running server;
        const Player honest(urlOf(server.port()));
        QTRY_COMPARE(honest.lines, 1);
        const Rogue rogue(urlOf(server.port()), messages);
        QTRY_COMPARE(int(rogue.reason.value_or(Reason::Lost)), reason);
        QTRY_COMPARE(rogue.state(), QAbstractSocket::UnconnectedState);
        QTRY_COMPARE(honest.roster.people.size(), 1U);
        QVERIFY(!honest.reason);
    }

    void thoseWhoDoNotSpeakInTimeAreDropped()
    {
        Running server;
        QTcpSocket bare;
        bare.connectToHost(QHostAddress::LocalHost, server.port());
        QTRY_COMPARE(bare.state(), QAbstractSocket::ConnectedState);
        const Rogue mute(urlOf(server.port()), {});
        const Rogue quiet(urlOf(server.port()), {encode(Hello())});
        Player honest(urlOf(server.port()));
        QTRY_COMPARE(mute.state(), QAbstractSocket::ConnectedState);
        QTRY_COMPARE(honest.roster.people.size(), 2U);

        server.pass(Limits().handshake);
        QTRY_COMPARE(bare.state(), QAbstractSocket::UnconnectedState);
        QTRY_VERIFY(mute.reason == Reason::Silent);
        QTRY_COMPARE(mute.state(), QAbstractSocket::UnconnectedState);
        honest.rename("Heard");
        QTRY_COMPARE(honest.roster.people.at(honest.roster.self).name, "Heard");
        QVERIFY(!quiet.reason);

        server.pass(Limits().silence - Limits().handshake);
        QTRY_VERIFY(quiet.reason == Reason::Silent);
        QTRY_COMPARE(quiet.state(), QAbstractSocket::UnconnectedState);
        QTRY_COMPARE(honest.roster.people.size(), 1U);
        QVERIFY(!honest.reason && honest.lines == 1);
    }

    void aClientThatNeverReadsIsDroppedAtTheBacklog()
    {
        struct : QTcpServer
        {
            void incomingConnection(qintptr descriptor) override
            {
                connection.emplace(descriptor, gameType(), limits);
            }

            Limits limits;
            std::optional<Connection> connection;
        } listener;
        listener.listen(QHostAddress::LocalHost);
        const Rogue deaf(urlOf(listener.serverPort()), {});
        QTRY_VERIFY(listener.connection);
        Connection &connection = *listener.connection;
        QTRY_VERIFY((connection.read(steadyNow()), connection.backlog() > 0));

        // The client reads nothing while this thread is busy.
        const Roster roster{.options = gameType().presets(),
                            .people =
                                std::vector(SeatCount, Roster::Person{.name = QString(16, 'x')})};
        for (int i = 0; i < 20'000; ++i) {
            connection.send(roster);
            connection.flush();
        }
        QVERIFY(connection.backlog() < Limits().backlog + 2000);
        QVERIFY(connection.reason() == Reason::TooSlow);
        QTRY_VERIFY(connection.isFinished());
    }

    void aClosedServerRunsOnWhileItsLastWordsArrive()
    {
        Running server;
        const Player player(urlOf(server.port()));
        QTRY_COMPARE(player.lines, 1);
        QCOMPARE(server.close(), 1);
        server.pass(1s);
        QTRY_VERIFY(player.reason == Reason::HostLeft);
    }

    void fragmentsAndPingsAreUnderstood()
    {
        const Running server;
        Rogue client(urlOf(server.port()), {encode(Hello{.name = "In pieces"})});
        client.setOutgoingFrameSize(3);
        QTRY_VERIFY(client.phase);
        const QSignalSpy pongs(&client, &QWebSocket::pong);
        client.ping("echo");
        QTRY_COMPARE(pongs.size(), 1);
        QCOMPARE(pongs[0][1].toByteArray(), "echo");
    }

    void aBrowserIsToldWhatThisIs()
    {
        const Running server;
        QTcpSocket browser, endless;
        for (QTcpSocket *socket : {&browser, &endless})
            socket->connectToHost(QHostAddress::LocalHost, server.port());
        browser.write("GET / HTTP/1.1\r\nHost: server\r\n\r\n");
        endless.write("GET /" + QByteArray(Limits().request, 'x'));
        QTRY_COMPARE(browser.state(), QAbstractSocket::UnconnectedState);
        QVERIFY(browser.readAll().contains("Thumbcade server"));
        QTRY_COMPARE(endless.state(), QAbstractSocket::UnconnectedState);
    }

    void aSummaryIsLoggedForEachBusyMinute()
    {
        QLoggingCategory::setFilterRules("thumbcade.server.summary.info=true");
        const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        Running server({.silence = 1h});
        const Player player(urlOf(server.port()));
        QTRY_COMPARE(player.lines, 1);
        std::list<Rogue> strangers;
        for (int i = 0; i < 70; ++i)
            strangers.emplace_back(urlOf(server.port()), QList<QByteArray>{"nonsense"});
        QTRY_COMPARE(std::ranges::count(strangers, Reason::BadMessage, &Rogue::reason), 70);
        QTest::ignoreMessage(
            QtInfoMsg,
            QRegularExpression(
                "^players=1 rooms=1 seconds=60 opened=1 refused=70 .* unlogged=10$"));
        server.pass(1min);
    }

    void theProgramLogsRoomsAndRefusalsAsPlainText()
    {
        Program program;
        QString log;
        const auto logged = [&](const char *text) {
            return (log += program.readAllStandardError()).contains(text);
        };
        {
            const Player player(program.urlOf("den"), {.name = "%s\"\x1b[2J\nX"});
            QTRY_VERIFY2(logged(R"(rooms: Room "DEN" opened from 127.0.0.1 by "%s\"[2J)"),
                         qPrintable(log));
        }
        QTRY_VERIFY(logged("s: everyone has left"));
        const Rogue old(program.urlOf("den"), {QByteArray("\0\x01", 2)});
        QTRY_VERIFY(logged("refusals: Turned away 127.0.0.1: it speaks another version"));
        QCOMPARE(log.count('\n'), 3);
        QVERIFY(!log.contains('\x1b'));
    }

    void aProxyThatIsNoAddressIsRefused()
    {
        QProcess program;
        program.start(SERVER, {"--trust-proxy", " １０.0.0.0/8", "--trust-proxy", "nginx"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(program.readAllStandardError().contains("a subnet, not 'nginx'"));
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
        const Running server({.connections = 2, .waiting = 66});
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
        Running server({.wrongCodesPerMinute = 2}, "RIGHT");
        for (const auto &[code, reason] : {std::pair{"A", Reason::WrongCode},
                                           {"B", Reason::WrongCode},
                                           {"RIGHT", Reason::TooManyTries}}) {
            const Player guesser(urlOf(server.port(), code));
            QTRY_VERIFY(guesser.reason == reason);
        }
        server.pass(31s);
        const Player patient(urlOf(server.port(), "RIGHT"));
        QTRY_COMPARE(patient.lines, 1);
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
        QTRY_VERIFY_WITH_TIMEOUT(ignored.reason == Reason::Unreachable, 60'000);
    }

    void aCutLineComesBackToTheSameSnake()
    {
        const Running server;
        Relay relay(server.port());
        Player player(urlOf(relay.serverPort()));
        QTRY_COMPARE(player.lines, 1);
        player.send(Start());
        QTRY_VERIFY(player.update.step > 0);
        const quint64 token = player.roster.token;
        relay.cut();
        QTRY_COMPARE(player.lines, 2);
        QCOMPARE(player.roster.token, token);
        QCOMPARE(player.roster.phase, Phase::Playing);

        // The server takes up the numbering of whoever steers.
        player.send(MatchInput{wire::write(Steer{30'000, {{}}})});
        QTRY_VERIFY(player.update.own.played >= 30'000);
    }

    void theProgramServesLoopbackAndEndsCleanly()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no SIGTERM");
#endif
        Program program;
        QVERIFY(program.firstLine.startsWith("Serving ws://127.0.0.1:"));
        const Player player(program.urlOf("A"));
        QTRY_COMPARE(player.lines, 1);
        program.terminate();
        QTRY_VERIFY(player.reason == Reason::HostLeft);
        QTRY_COMPARE(program.state(), QProcess::NotRunning);
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(TestServer)
#include "net/tst_server.moc"
