#pragma once

#include <QByteArray>

#include <optional>

/// As much of RFC 6455 as a server without extensions needs, as bytes in and bytes out.
namespace net::websocket {

struct Request
{
    QByteArray target;
    QByteArray key;
    QByteArray forwardedFor; ///< Every X-Forwarded-For, joined by commas.
};

/// `head` runs up to the empty line. Nothing unless it asks for a WebSocket of version 13.
std::optional<Request> parseRequest(const QByteArray &head);
QByteArray acceptance(const Request &request);
QByteArray refusal();

enum class Kind : quint8 {
    Continuation = 0,
    Text = 1,
    Binary = 2,
    Close = 8,
    Ping = 9,
    Pong = 10,
    // Never on the wire. Nothing after one of these can be read.
    Malformed = 16,
    TooLarge,
};

/// Clients mask what they send, and servers do not.
enum class Sender : quint8 { Server, Client };

/// A client's mask is all zeros, which suits only tests and benchmarks.
void appendFrame(QByteArray &bytes, Sender sender, Kind kind, QByteArrayView payload);

/// Makes whole messages of a stream of frames.
class Reader
{
public:
    struct Message
    {
        Kind kind;
        QByteArrayView payload; ///< Good until the reader is next used.
    };

    Reader(Sender sender, qsizetype largest)
        : m_masked(sender == Sender::Client)
        , m_largest(largest)
    { }

    /// What has not been read yet, to append to.
    QByteArray &stream();
    std::optional<Message> next();

private:
    bool m_masked;
    qsizetype m_largest;
    QByteArray m_stream;
    qsizetype m_read = 0;
    std::optional<Kind> m_fragmented; ///< The kind of a message that is partly here.
    QByteArray m_fragments;
};

} // namespace net::websocket
