#include "exercise.h"
#include "net/address.h"
#include "support/suite.h"

using namespace net;

class TestProtocol : public QObject
{
    Q_OBJECT

    static QList<QByteArray> samples()
    {
        const arena::World world(
            {.drivers = std::vector(RoomSize, arena::Driver::Forager), .foodPerSnake = 2});
        return {
            encode(Request(Hello{.token = 5, .skin = 2, .name = "蛇 one"})),
            encode(Request(Steer{7, {{1, 0}, {200, 1}}})),
            encode(Report(Roster{.people = {{0, 1, "a"}, {4, 2, "b"}}})),
            encode(Report(Viewer().update(world.state(), {.deaths = {{3, -1}}}, 0, 0))),
        };
    }

private slots:
    void theLayoutIsAsDocumented()
    {
        QCOMPARE(encode(Request(Hello{.token = 0x0102, .skin = 3, .name = "A"})).toHex(),
                 "0001020100000000000003010041");
        QCOMPARE(encode(Request(Steer{0x0102, {Order::of({Pi / 2, true})}})).toHex(),
                 "01020101004001");
    }

    void aTruncatedOrPaddedMessageIsRefused()
    {
        for (const QByteArray &sample : samples()) {
            QCOMPARE(exercise(sample), 1);
            QCOMPARE(exercise(sample + 'x'), 0);
            for (int size = 3; size < sample.size(); ++size)
                QCOMPARE(exercise(sample.first(size)), 0);
        }
    }

    void valuesOutOfRangeAreRefused()
    {
        QVERIFY(!decodeReport(encode(Report(Update{.own = {.heading = NAN}}))));
        QVERIFY(!decodeReport(encode(Report(Update{.snakes = {{.seat = RoomSize}}}))));
        QVERIFY(!decodeRequest(encode(Request(Hello{.name = QString(17, 'x')}))));
    }

    void mutatedMessagesHarmNeitherDecoder()
    {
        Random random(1);
        const QList<QByteArray> sound = samples();
        int accepted = 0;
        for (int i = 0; i < 8000; ++i) {
            QByteArray bytes = sound[i % sound.size()];
            for (int changes = 1 + random.below(3); changes > 0; --changes)
                bytes[random.below(int(bytes.size()))] = char(random.next());
            accepted += exercise(bytes);
        }
        QVERIFY(accepted > 1000 && accepted < 7000);
    }

    void namesAreOnePrintableLine()
    {
        QCOMPARE(tidyName(QString(" Ａ\nb") + QChar(0x202E) + QChar(7)), "A b");
        QCOMPARE(tidyName("<b>x</b>"), "<b>x</b>");
    }

    void joinCodesCarryTheAddressAndTheRoom()
    {
        QCOMPARE(joinCode(QHostAddress("192.168.1.20"), FirstPort, "7K3M").size(), 9);
        for (const char *address : {"192.168.1.20", "10.0.3.254", "127.0.0.1"}) {
            const QString code = joinCode(QHostAddress(address), FirstPort + 3, "0K1M");
            const QUrl url(QString("ws://%1:47403/0K1M").arg(address));
            QCOMPARE(parseAddress(code).value_or(QUrl()), url);
            QCOMPARE(
                parseAddress(
                    ' ' + code.toLower().replace('-', "　").replace('0', 'o').replace('1', 'l'))
                    .value_or(QUrl()),
                url);
        }
    }

    void takesWhatPeopleType()
    {
        for (const char *typed :
             {"ws://127.0.0.1:9/abc", " WS://127.0.0.1:9/Abc/ ", "127.0.0.1:9 abc",
              "127.0.0.1 : 9 / abc", "１２７。０．０．１：９　ａｂｃ"})
            QCOMPARE(parseAddress(typed).value_or(QUrl()), QUrl("ws://127.0.0.1:9/ABC"));
        QCOMPARE(parseAddress("localhost/abc").value_or(QUrl()), QUrl("ws://localhost:47400/ABC"));
        for (const char *typed : {"", "abc", "127.0.0.1:9", "http://127.0.0.1/a",
                                  "ws://127.0.0.1:99999/a", "ZZZZ-ZZZZ-ZZZZ"})
            QVERIFY2(!parseAddress(typed), typed);
    }
};

SUITE(TestProtocol)
#include "net/tst_protocol.moc"
