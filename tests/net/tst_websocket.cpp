#include "core/random.h"
#include "net/websocket.h"
#include "support/suite.h"

using namespace net::websocket;

namespace {

/// Each message as its kind and its payload. Reading ends at a fault.
QByteArrayList read(const QByteArray &stream, qsizetype piece, Sender sender = Sender::Client,
                    qsizetype largest = 8)
{
    Reader reader(sender, largest);
    QByteArrayList messages;
    for (qsizetype at = 0; at < stream.size(); at += piece) {
        reader.stream() += stream.mid(at, piece);
        while (const auto message = reader.next()) {
            messages +=
                QByteArray::number(int(message->kind)) + ':' + message->payload.toByteArray();
            if (message->kind >= Kind::Malformed)
                return messages;
        }
    }
    return messages;
}

// The key, and its answer below, are the example in RFC 6455.
const QByteArray head = "GET /ROOM HTTP/1.1\r\nHost: server\r\nUPGRADE:  WebSocket\r\n"
                        "Connection: keep-alive, Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                        "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
                        "X-Forwarded-For: 192.0.2.1\r\nx-forwarded-for: 192.0.2.2";

} // namespace

class TestWebSocket : public QObject
{
    Q_OBJECT

private slots:
    void aRequestIsAnswered()
    {
        const Request request = parseRequest(head).value();
        QCOMPARE(request.target, "/ROOM");
        QCOMPARE(request.forwardedFor, "192.0.2.1,192.0.2.2");
        QVERIFY(acceptance(request).endsWith(": s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n\r\n"));
    }

    void anyOtherRequestIsRefused()
    {
        for (const char *needed : {"GET", "/ROOM ", "/1.1", "UPGRADE", ", Upgrade", "13", "dGhl"})
            QVERIFY2(!parseRequest(QByteArray(head).replace(needed, "")), needed);
        QVERIFY(!parseRequest(head + "\r\nno colon"));
        QVERIFY(!parseRequest({}));
    }

    void framesMakeMessages_data()
    {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QByteArray>("messages");
        const auto row = [](const char *name, const char *hex, const char *messages) {
            QTest::newRow(name) << QByteArray(hex) << QByteArray(messages);
        };
        row("masked", "8185 37fa213d 7f9f4d5158", "1:Hello");
        row("fragments round a ping", "0281 00000000 61 8981 00000000 70 8081 01000000 63",
            "9:p 2:ab");
        row("fragments twice", "0281 00000000 61 8080 00000000 0280 00000000 8081 00000000 62",
            "2:a 2:b");
        row("unmasked", "8201 61", "16:");
        row("reserved bit", "c281 00000000 61", "16:");
        row("unknown kind", "8381 00000000 61", "16:");
        row("unknown control", "8b80 00000000", "16:");
        row("stray continuation", "8081 00000000 61", "16:");
        row("message within a message", "0281 00000000 61 8281 00000000 61", "16:");
        row("fragmented ping", "0980 00000000", "16:");
        row("long ping", "89fe", "16:");
        row("too large, known from its head", "8289 00000000", "17:");
        row("too large in all", "0285 00000000 6161616161 8084 00000000", "17:");
        row("too large to count", "82ff ffffffffffffffff 00000000", "17:");
    }

    void framesMakeMessages()
    {
        QFETCH(const QByteArray, hex);
        QFETCH(const QByteArray, messages);
        for (const int piece : {1, 3, 100})
            QCOMPARE(read(QByteArray::fromHex(hex), piece).join(' '), messages);
    }

    void whatIsWrittenIsReadHoweverItIsCut()
    {
        Random random(1);
        for (const Sender sender : {Sender::Client, Sender::Server}) {
            QByteArray stream;
            QByteArrayList written;
            for (const int size : {0, 1, 125, 126, 127, 65'535, 65'536, 2}) {
                const QByteArray payload(size, char(random.below(256)));
                appendFrame(stream, sender, Kind::Binary, payload);
                written += "2:" + payload;
            }
            for (int i = 0; i < 20; ++i)
                QCOMPARE(read(stream, 1 + random.below(5000), sender, 65'536), written);
        }
    }
};

QTEST_GUILESS_MAIN(TestWebSocket)
#include "net/tst_websocket.moc"
