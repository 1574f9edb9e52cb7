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
            encode(Roster{.phase = Phase::Playing,
                          .options = gameType().presets(),
                          .people = {{0, 1, "a"}, {1, 2, "b"}},
                          .askers = {{1, "c"}},
                          .setup = arena::online::Match({1, 0, 1, 0}, {{}, {}}, 1).setup()}),
            bytesOf(
                Viewer().update(world.state(), {.deaths = {{3, -1}}, .bites = {{0, 1, 9}}}, 0, 0)),
            encode(Roster{.phase = Phase::Results,
                          .options = gameType().presets(),
                          .report = arena::online::Match({2, 0, 1, 0}, {{}, {}}, 1).report()}),
            encode(Choose{2, 1}),
            encode(Answer{1, 1}),
            encode(Assign{1, 0}),
            encode(Remove{1}),
            encode(Query{7}),
            encode(Advert{.port = FirstPort, .host = "d"}),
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
                 "020201" + QByteArray(2 * (16 + 3), '0') + "0103ff00000000");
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
             {bytesOf({.own = {.x = NAN}}), bytesOf({.snakes = {{.seat = SeatCount}}}),
              encode(Roster{.self = SeatCount, .options = gameType().presets()}),
              encode(Roster{.options = {0, 0, 0, 9}}), encode(Roster{.options = {0}}),
              encode(Roster{.phase = Phase::Playing, .options = gameType().presets()}),
              encode(Roster{.phase = Phase::Results,
                            .options = gameType().presets(),
                            .report = wire::write(Report{.lines = {{.side = 2}}})}),
              bytesOf({.step = -CountdownSteps - 1}), encode(Choose{4, 0}), encode(Choose{0, 4}),
              encode(Assign{0, 2}), encode(Remove{SeatCount}),
              bytesOf({.newFood = {{.look = 200}}}), encode(Hello{.name = QString(17, 'x')}),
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

    void namesShowAndStayInTheirRow()
    {
        for (const char32_t blank :
             {0x2800, 0x3164, 0x115F, 0xFFA0, 0x200B, 0x34F, 0xFE0F, 0x301, 0x1D159, 0xE0100})
            QCOMPARE(tidyName(QString::fromUcs4(&blank, 1).repeated(3)), "");
        QCOMPARE(tidyName(QString("A") + QChar(0x3164) + QChar(0x2800) + "B"), "A B");
        const QString accents = QString(QChar(0x301)) + QChar(0x34F) + QChar(0x308);
        QCOMPARE(
            tidyName("a" + accents.repeated(5)).normalized(QString::NormalizationForm_D).size(), 3);
        for (const char *name : {"Nguyễn", "น้ำผึ้ง", "प्रियंका", "김민준", "小蛇 🐍"})
            QCOMPARE(tidyName(name), QString(name).normalized(QString::NormalizationForm_KC));
        QCOMPARE(tidyName(QString(15, 'x') + "🐍"), QString(15, 'x'));
        QCOMPARE(tidyName(QString("x") + QChar(0xD83D)).left(1), "x");
    }

    void aLongListCarriesItsLengthInThreeBytes()
    {
        for (const int size : {254, 255, 3000}) {
            const QByteArray list(size, 'x');
            QCOMPARE(wire::write(list).size(), size + (size < 255 ? 1 : 3));
            QCOMPARE(wire::read<QByteArray>(wire::write(list)).value(), list);
        }
        QVERIFY(!wire::read<QByteArray>(QByteArray::fromHex("ff010078")));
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
