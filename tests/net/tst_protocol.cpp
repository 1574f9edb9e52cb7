#include "exercise.h"
#include "net/address.h"
#include "support/suite.h"

using namespace net;
using namespace arena::online;

class TestProtocol : public QObject
{
    Q_OBJECT

    static QByteArray bytesOf(const Update &update)
    {
        return encode(MatchUpdate{wire::write(update)});
    }

    static QList<QByteArray> samples()
    {
        const arena::World world(
            {.drivers = std::vector(SeatCount, arena::Driver::Forager), .foodPerSnake = 2});
        return {
            encode(ClientMessage(Hello{.token = 5, .skin = 2, .name = "蛇 one"})),
            encode(MatchInput{wire::write(Steer{7, {{1, 0}, {200, 1}}})}),
            encode(ServerMessage(Roster{.people = {{0, 1, "a"}, {4, 2, "b"}}})),
            bytesOf(Viewer().update(world.state(), {.deaths = {{3, -1}}}, 0, 0)),
        };
    }

private slots:
    void theLayoutIsAsDocumented()
    {
        QCOMPARE(encode(ClientMessage(Hello{.token = 0x0102, .skin = 3, .name = "A"})).toHex(),
                 "00020201000000000000030141");
        QCOMPARE(encode(MatchInput{wire::write(Steer{0x0102, {PackedCommand::of({Pi / 2, true})}})})
                     .toHex(),
                 "010201014001");
        QCOMPARE(bytesOf({.step = 0x0102, .deaths = {{3}}}).toHex(),
                 "020201" + QByteArray(2 * (17 + 3), '0') + "0103ff00");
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
        for (const QByteArray &bytes :
             {bytesOf({.own = {.heading = NAN}}), bytesOf({.snakes = {{.seat = SeatCount}}}),
              encode(Roster{.self = SeatCount}), encode(Hello{.name = QString(17, 'x')}),
              encode(Hello{.skin = arena::tuning.skins}), encode(MatchInput{wire::write(Steer())})})
            QVERIFY2(exercise(bytes) == 0, bytes.toHex());
    }

    void mutatedMessagesHarmNeitherDecoder()
    {
        Random random(1);
        const QList<QByteArray> valid = samples();
        int accepted = 0;
        for (int i = 0; i < 8000; ++i) {
            QByteArray bytes = valid[i % valid.size()];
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

QTEST_GUILESS_MAIN(TestProtocol)
#include "net/tst_protocol.moc"
