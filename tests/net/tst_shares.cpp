#include "core/random.h"
#include "support/suite.h"
#include "support/testserver.h"

#include <QTcpSocket>

#include <list>

using namespace net;
using namespace std::chrono_literals;

namespace {

const QList<Subnet> loopback{{QHostAddress::LocalHost, 32}};

/// Clients of one server, who say that they come through a proxy.
struct Visitors : std::list<Rogue>
{
    explicit Visitors(const Server &server)
        : port(server.port())
    { }

    Rogue &add(const char *address, const QString &room, bool starts = false)
    {
        QList<QByteArray> messages{encode(Hello())};
        if (starts)
            messages += encode(Start());
        return emplace_back(urlOf(port, room), messages, address);
    }

    /// Waits until everyone is seated or turned away.
    int seated() const
    {
        const auto answered = [](const Rogue &each) { return each.phase || each.reason; };
        if (!QTest::qWaitFor([&] { return std::ranges::all_of(*this, answered); }, 20'000))
            return -1;
        return int(std::ranges::count_if(*this, [](const Rogue &each) { return !each.reason; }));
    }

    quint16 port;
};

} // namespace

class TestShares : public QObject
{
    Q_OBJECT

private slots:
    void onlyATrustedProxyIsBelieved_data()
    {
        QTest::addColumn<QString>("peer");
        QTest::addColumn<QString>("forwardedFor");
        QTest::addColumn<QString>("client");
        const auto row = [](const char *name, const char *peer, const char *said, const char *is) {
            QTest::newRow(name) << peer << said << is;
        };
        row("stranger", "192.0.2.1", "192.0.2.2", "192.0.2.1");
        row("proxy", "127.0.0.1", "192.0.2.2", "192.0.2.2");
        row("proxy, to a socket on ::", "::ffff:127.0.0.1", "192.0.2.2", "192.0.2.2");
        row("the client's own claim", "127.0.0.1", "192.0.2.9, 192.0.2.2", "192.0.2.2");
        row("two proxies", "127.0.0.1", "192.0.2.9, 192.0.2.2, 127.0.0.1", "192.0.2.2");
        row("nonsense", "127.0.0.1", "192.0.2.9, unknown", "127.0.0.1");
        row("no word", "127.0.0.1", "", "127.0.0.1");
        row("text in a scope", "127.0.0.1", "2001:db8::1%text", "2001:db8::1");
    }

    void onlyATrustedProxyIsBelieved()
    {
        QFETCH(const QString, peer);
        QFETCH(const QString, forwardedFor);
        QTEST(clientAddress(QHostAddress(peer), forwardedFor.toLatin1(), loopback).toString(),
              "client");
    }

    void aHomesAddressesAreOneHousehold()
    {
        const auto of = [](const char *address) { return householdOf(QHostAddress(address)); };
        QVERIFY(of("2001:db8:0:100::1") == of("2001:db8:0:1ff::2"));
        QVERIFY(of("2001:db8:0:100::1") != of("2001:db8:0:200::1"));
        QVERIFY(of("::ffff:192.0.2.1") == of("192.0.2.1"));
        QVERIFY(of("::ffff:192.0.2.1") != of("::ffff:192.0.2.2"));
    }

    void nobodyWithinTheirShareLosesWhatTheyUse()
    {
        constexpr int Share = 4;
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            std::vector<Holding> holdings(12);
            for (Holding &each : holdings) {
                each.holder = Household(random.below(4));
                each.unused = random.chance(0.1F);
            }
            const auto held = [&](Household holder) {
                return std::ranges::count(holdings, holder, &Holding::holder);
            };
            const auto newcomer = Household(random.below(5));
            if (const auto index = whichYields(holdings, newcomer, Share)) {
                const Holding &lost = holdings[*index];
                QVERIFY(lost.unused || held(lost.holder) > Share);
                QVERIFY(held(newcomer) < Share || (lost.unused && lost.holder == newcomer));
            } else if (held(newcomer) < Share) {
                for (const Holding &each : holdings)
                    QVERIFY(!each.unused && held(each.holder) <= Share);
            }
        }
    }

    void aHundredIdleLobbiesLeaveRoomForAClass()
    {
        const Running server({.proxies = loopback});
        Visitors hog(server), pupils(server);
        for (int i = 0; i < 100; ++i)
            hog.add("192.0.2.1", QString::number(i));
        QCOMPARE(hog.seated(), 100);
        for (int i = 0; i < 32; ++i)
            pupils.add("192.0.2.2", QString("pair%1").arg(i / 2));
        QCOMPARE(pupils.seated(), 32);

        const Rogue &another = hog.add("192.0.2.1", "more");
        QTRY_COMPARE(hog.seated(), 84);
        QVERIFY(another.reason == Reason::Crowded);
        QCOMPARE(pupils.seated(), 32);
    }

    void oneAddressCannotTakeEverySeat()
    {
        const Running server({.connections = 5, .connectionsEach = 2, .proxies = loopback});
        Visitors hog(server), family(server);
        for (int i = 0; i < 6; ++i)
            hog.add("192.0.2.1", "A");
        QCOMPARE(hog.seated(), 5);
        for (int i = 0; i < 3; ++i)
            family.add("192.0.2.2", "B");
        QCOMPARE(family.seated(), 2);
        QTRY_COMPARE(hog.seated(), 3);
        QCOMPARE(server.playerCount(), 5);
    }

    void withNoProxyAClaimedAddressGainsNothing()
    {
        const Running server({.rooms = 2, .roomsEach = 1});
        Visitors visitors(server);
        visitors.add("192.0.2.1", "A");
        visitors.add("192.0.2.1", "B");
        QCOMPARE(visitors.seated(), 2);
        const Rogue &liar = visitors.add("192.0.2.2", "C");
        QTRY_VERIFY(liar.reason == Reason::Crowded);
    }

    // Everyone has one address here, as behind a proxy that the server was not told of.
    void anAbandonedMatchYields()
    {
        const Running server({.rooms = 2, .roomsEach = 1});
        Visitors visitors(server);
        const Rogue &stayer = visitors.add("", "A", true);
        Rogue &leaver = visitors.add("", "B", true);
        QTRY_VERIFY(stayer.phase == Phase::Playing && leaver.phase == Phase::Playing);
        leaver.abort();
        QTRY_COMPARE(server.playerCount(), 1);
        QCOMPARE(server.roomCount(), 2);
        const Rogue &newcomer = visitors.add("", "C");
        QTRY_VERIFY(newcomer.phase);
        QVERIFY(!stayer.reason);
    }

    void aLobbyThatNeverPlaysYields()
    {
        Running server({.rooms = 1, .silence = 1h, .proxies = loopback});
        Visitors visitors(server);
        const Rogue &idler = visitors.add("192.0.2.1", "A");
        QCOMPARE(visitors.seated(), 1);
        const Rogue &early = visitors.add("192.0.2.2", "B");
        QTRY_VERIFY(early.reason == Reason::Full);
        server.pass(Limits().idleRoom);
        const Rogue &late = visitors.add("192.0.2.2", "B");
        QTRY_VERIFY(late.phase && idler.reason == Reason::Full);
    }

    void aFloodOfSocketsDisplacesOnlyItsOwn()
    {
        const Running server({.waiting = 8, .proxies = loopback});
        Rogue slow(urlOf(server.port()), {}, "192.0.2.2");
        QTRY_COMPARE(slow.state(), QAbstractSocket::ConnectedState);
        std::array<QTcpSocket, 30> flood;
        for (QTcpSocket &socket : flood)
            socket.connectToHost(QHostAddress::LocalHost, server.port());
        QTRY_COMPARE(std::ranges::count(flood, QTcpSocket::UnconnectedState, &QTcpSocket::state),
                     23);
        slow.sendBinaryMessage(encode(Hello()));
        QTRY_VERIFY(slow.phase);
    }
};

QTEST_GUILESS_MAIN(TestShares)
#include "net/tst_shares.moc"
