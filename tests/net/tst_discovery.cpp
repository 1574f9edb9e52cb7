#include "net/discovery.h"
#include "support/suite.h"

#include <QNetworkDatagram>
#include <QRandomGenerator>

using namespace net;

namespace {

const QHostAddress Everyone("127.255.255.255");

/// Other rooms may be open on this machine, so each test knows its own by name.
Advert uniqueAdvert()
{
    return {.port = FirstPort + 2,
            .people = 3,
            .host = QString::number(QRandomGenerator::global()->generate())};
}

const Finder::Found *roomOf(const Finder &finder, const Advert &advert)
{
    const auto found = std::ranges::find(finder.rooms(), advert.host,
                                         [](const auto &room) { return room.advert.host; });
    return found == finder.rooms().end() ? nullptr : &*found;
}

struct Asker : QUdpSocket
{
    Asker(const char *address, const Advert &wanted)
    {
        bind(QHostAddress(address));
        connect(this, &QUdpSocket::readyRead, [this, wanted] {
            while (hasPendingDatagrams())
                answers +=
                    decodeAdvert(receiveDatagram().data()).value_or(Advert()).host == wanted.host;
        });
    }

    void ask(const QByteArray &bytes = encode(Query()))
    {
        writeDatagram(bytes, Everyone, FirstPort);
    }

    int answers = 0;
};

} // namespace

class TestDiscovery : public QObject
{
    Q_OBJECT

private slots:
    void everyOpenRoomIsFoundUntilItCloses()
    {
        Advert first = uniqueAdvert(), second = uniqueAdvert();
        first.port = second.port + 9;
        second.port += 10;
        Beacon one, other;
        one.advertise(first);
        other.advertise(second);
        Finder finder;
        QTRY_VERIFY(roomOf(finder, first) && roomOf(finder, second));
        QCOMPARE(roomOf(finder, first)->url, QUrl("ws://127.0.0.1:47411/ASK"));

        one.advertise(std::nullopt);
        for (int i = 0; i < 4; ++i) {
            finder.query();
            QTRY_VERIFY(roomOf(finder, second) && roomOf(finder, second)->unanswered == 0);
        }
        QVERIFY(!roomOf(finder, first));
    }

    void noAnswerIsLargerThanItsQuery()
    {
        const QByteArray largest =
            encode(Advert{.port = FirstPort, .host = tidyName(QString(40, u'蛇'))});
        QVERIFY(largest.size() <= encode(Query()).size());
        QCOMPARE(decodeAdvert(largest).value().host.size(), LongestName);
    }

    void oddQueriesAndFloodsGoUnanswered()
    {
        const Advert advert = uniqueAdvert();
        Beacon beacon;
        beacon.advertise(advert);
        Asker odd("127.0.0.3", advert), greedy("127.0.0.4", advert), last("127.0.0.5", advert);
        odd.ask(encode(Query()).chopped(1));
        odd.ask(encode(Query()) + 'x');
        odd.ask(encode(advert).leftJustified(Query::Size, 0));
        for (int i = 0; i < 40; ++i)
            greedy.ask();
        last.ask();
        QTRY_COMPARE(last.answers, 1);
        QTRY_VERIFY(greedy.answers >= Beacon::MostAnswersEach);
        QVERIFY(greedy.answers <= 2 * Beacon::MostAnswersEach);
        QCOMPARE(odd.answers, 0);
    }

    void theListIsBoundedAndTakesOnlyAnswersToItsQuery()
    {
        QUdpSocket ear;
        QVERIFY(ear.bind(Everyone, FirstPort, QUdpSocket::ShareAddress));
        qputenv("THUMBCADE_HOST_ADDRESS", "127.0.0.6");
        const Finder finder;
        qputenv("THUMBCADE_HOST_ADDRESS", "127.0.0.1");
        QNetworkDatagram query;
        while (query.senderAddress() != QHostAddress("127.0.0.6")) {
            QTRY_VERIFY(ear.hasPendingDatagrams());
            query = ear.receiveDatagram();
        }
        const quint32 nonce = decodeQuery(query.data()).value().nonce;
        for (int host = 10; host < 60; ++host) {
            QUdpSocket mouth;
            QVERIFY(mouth.bind(QHostAddress(QString("127.0.0.%1").arg(host))));
            mouth.writeDatagram(encode(Advert{.nonce = nonce + quint32(host == 10),
                                              .port = host == 11 ? U16(22) : FirstPort,
                                              .host = host < 12 ? "False" : "True"}),
                                query.senderAddress(), quint16(query.senderPort()));
        }
        QTRY_COMPARE(int(finder.rooms().size()), Finder::MostRooms);
        QVERIFY(!roomOf(finder, {.host = "False"}));
    }

    void aChosenAddressConfinesItToThatNetwork()
    {
        using Device = QNetworkInterface;
        const auto device = [](const char *name, Device::InterfaceFlag flag, const char *address,
                               int prefix) {
            return Attachment{name, Device::IsUp | Device::IsRunning | flag, Device::Unknown,
                              QHostAddress(address), prefix};
        };
        const QList all{device("lo", Device::IsLoopBack, "127.0.0.1", 8),
                        device("lo", Device::IsLoopBack, "::1", 128),
                        device("wlan0", Device::CanBroadcast, "192.168.1.20", 24),
                        device("eth0", Device::CanBroadcast, "10.1.2.3", 16),
                        device("tun0", Device::IsPointToPoint, "100.64.0.7", 10),
                        device("rmnet0", Device::CanBroadcast, "10.71.3.9", 29)};
        const auto targets = [&](const std::optional<QHostAddress> &chosen) {
            QStringList list;
            for (const Attachment &network : localNetworks(all, chosen))
                list << network.broadcast().toString();
            return list.join(' ');
        };
        QCOMPARE(targets(std::nullopt), "192.168.1.255 10.1.255.255");
        QCOMPARE(targets(QHostAddress("10.1.2.3")), "10.1.255.255");
        QCOMPARE(targets(QHostAddress("127.0.0.2")), "127.255.255.255");
        QCOMPARE(targets(QHostAddress("192.168.1.21")), "");
        QCOMPARE(targets(QHostAddress()), "");
    }
};

QTEST_GUILESS_MAIN(TestDiscovery)
#include "net/tst_discovery.moc"
