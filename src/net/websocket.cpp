#include "net/websocket.h"

#include <QCryptographicHash>
#include <QMap>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <utility>

namespace net::websocket {
namespace {

constexpr int Final = 0x80, Reserved = 0x70, Opcode = 0x0F; // In a frame's first byte.
constexpr int Masked = 0x80, Length = 0x7F;                 // In its second.
constexpr int Length16 = 126, Length64 = 127;
constexpr int MaskSize = 4;

bool lists(const QByteArray &field, const char *token)
{
    return std::ranges::any_of(field.toLower().split(','),
                               [&](const QByteArray &each) { return each.trimmed() == token; });
}

void appendBigEndian(QByteArray &bytes, auto number)
{
    bytes.resize(bytes.size() + sizeof number);
    qToBigEndian(number, bytes.end() - sizeof number);
}

} // namespace

std::optional<Request> parseRequest(const QByteArray &head)
{
    QByteArrayList lines = head.split('\n');
    const QByteArrayList start = lines.takeFirst().trimmed().split(' ');
    QMap<QByteArray, QByteArrayList> fields;
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        if (colon < 0)
            return std::nullopt;
        fields[line.first(colon).toLower()].append(line.sliced(colon + 1).trimmed());
    }
    const auto field = [&](const char *name) { return fields.value(name).join(','); };
    if (start.size() != 3 || start[0] != "GET" || start[2] != "HTTP/1.1"
        || !lists(field("upgrade"), "websocket") || !lists(field("connection"), "upgrade")
        || field("sec-websocket-version") != "13"
        || QByteArray::fromBase64(field("sec-websocket-key")).size() != 16)
        return std::nullopt;
    return Request{start[1], field("sec-websocket-key"), field("x-forwarded-for")};
}

QByteArray acceptance(const Request &request)
{
    const QByteArray salted = request.key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    return "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
           "Sec-WebSocket-Accept: "
        + QCryptographicHash::hash(salted, QCryptographicHash::Sha1).toBase64() + "\r\n\r\n";
}

QByteArray refusal()
{
    return "HTTP/1.1 426 Upgrade Required\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
           "Connection: Upgrade, close\r\nContent-Type: text/plain\r\n\r\n"
           "This is a Thumbcade server. Type its address into the app, under Join.\n";
}

void appendFrame(QByteArray &bytes, Sender sender, Kind kind, QByteArrayView payload)
{
    const int masked = sender == Sender::Client ? Masked : 0;
    bytes += char(Final | int(kind));
    if (payload.size() < Length16) {
        bytes += char(masked | payload.size());
    } else if (payload.size() <= 0xFFFF) {
        bytes += char(masked | Length16);
        appendBigEndian(bytes, quint16(payload.size()));
    } else {
        bytes += char(masked | Length64);
        appendBigEndian(bytes, quint64(payload.size()));
    }
    if (masked != 0)
        bytes.append(MaskSize, '\0');
    bytes.append(payload);
}

QByteArray &Reader::stream()
{
    return m_stream.remove(0, std::exchange(m_read, 0));
}

std::optional<Reader::Message> Reader::next()
{
    while (m_stream.size() - m_read >= 2) {
        char *frame = m_stream.data() + m_read;
        const qsizetype available = m_stream.size() - m_read;
        const auto kind = Kind(frame[0] & Opcode);
        const bool last = (frame[0] & Final) != 0;
        const int shortLength = frame[1] & Length;
        const bool control = kind >= Kind::Close;
        const bool inTurn = control ? kind <= Kind::Pong && last && shortLength < Length16
            : m_fragmented          ? kind == Kind::Continuation
                                    : kind == Kind::Text || kind == Kind::Binary;
        if (!inTurn || (frame[0] & Reserved) != 0 || ((frame[1] & Masked) != 0) != m_masked)
            return Message{Kind::Malformed, {}};

        const int lengthSize = shortLength == Length64 ? 8 : shortLength == Length16 ? 2 : 0;
        const int headSize = 2 + lengthSize + (m_masked ? MaskSize : 0);
        if (available < headSize)
            break;
        const quint64 length = lengthSize == 8 ? qFromBigEndian<quint64>(frame + 2)
            : lengthSize == 2                  ? qFromBigEndian<quint16>(frame + 2)
                                               : quint64(shortLength);
        const qsizetype before = m_fragmented ? m_fragments.size() : 0;
        if (!control && std::cmp_greater(length, m_largest - before))
            return Message{Kind::TooLarge, {}};
        const auto size = qsizetype(length);
        if (available < headSize + size)
            break;

        char *bytes = frame + headSize;
        for (qsizetype i = 0; m_masked && i < size; ++i)
            bytes[i] = char(bytes[i] ^ bytes[i % MaskSize - MaskSize]);
        m_read += headSize + size;
        if (last && kind != Kind::Continuation)
            return Message{kind, {bytes, size}};

        const Kind whole = m_fragmented.value_or(kind);
        m_fragments.resize(before);
        m_fragments.append(bytes, size);
        m_fragmented = last ? std::nullopt : std::optional(whole);
        if (last)
            return Message{whole, m_fragments};
    }
    return std::nullopt;
}

} // namespace net::websocket
