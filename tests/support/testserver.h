#pragma once

#include "games/arena/online/match.h"
#include "net/server.h"

#include <QWebSocket>

inline QUrl urlOf(quint16 port, const QString &code = "A")
{
    return QString("ws://127.0.0.1:%1/%2").arg(port).arg(code);
}

/// Stands still until the test moves it.
struct TestClock
{
    net::Limits timing(net::Limits limits) const
    {
        limits.now = [this] { return now; };
        return limits;
    }

    Instant now;
};

struct Running : TestClock, net::Server
{
    explicit Running(net::Limits limits = {}, const QString &onlyRoom = {})
        : Server(arena::online::gameType(), timing(std::move(limits)), onlyRoom)
    {
        listen(QHostAddress::LocalHost, 0);
    }

    void pass(Duration time)
    {
        now += time;
        sweep();
    }
};

/// A client that sends whatever it is given, as if through a proxy if there is a `forwardedFor`.
struct Rogue : QWebSocket
{
    explicit Rogue(const QUrl &url, const QList<QByteArray> &messages,
                   const QByteArray &forwardedFor = {})
    {
        connect(this, &QWebSocket::connected, [=, this] {
            for (const QByteArray &message : messages)
                sendBinaryMessage(message);
        });
        connect(this, &QWebSocket::binaryMessageReceived, [this](const QByteArray &bytes) {
            const net::ServerMessage message =
                net::decodeServerMessage(bytes, arena::online::gameType()).value();
            if (const auto *last = std::get_if<net::Disconnect>(&message))
                reason = last->reason;
            else if (const auto *roster = std::get_if<net::Roster>(&message))
                phase = roster->phase;
        });
        QNetworkRequest request(url);
        if (!forwardedFor.isEmpty())
            request.setRawHeader("X-Forwarded-For", forwardedFor);
        open(request);
    }

    std::optional<net::Reason> reason;
    std::optional<net::Phase> phase; ///< Once it has a seat.
};
