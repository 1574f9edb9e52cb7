#pragma once

#include "net/protocol.h"
#include "net/tokenbucket.h"

#include <QHostAddress>

#include <functional>

namespace net {

/// What a server tells its keeper, through the categories thumbcade.server.rooms, .refusals and
/// .summary. Their info messages are off unless a rule turns them on, so the app says nothing.
class ServerLog
{
public:
    static constexpr std::chrono::minutes SummaryPeriod{1};

    explicit ServerLog(std::function<Instant()> now)
        : m_now(std::move(now))
    { }

    void opened(const QString &code, const QString &name, const QHostAddress &address);
    void closed(const QString &code, Duration lifetime, const char *why);
    void refused(const QHostAddress &address, Reason reason);
    void cannotAccept(const QString &error);
    /// `late` if the next tick was already due.
    void ticked(bool late, qsizetype bytesSent);
    /// Does nothing until a period has passed, nor for one in which nothing happened.
    void summarise(int players, int rooms);

private:
    struct Counts
    {
        int opened = 0, refused = 0, unlogged = 0, ticks = 0, lateTicks = 0;
        qint64 bytes = 0;

        bool operator==(const Counts &) const = default;
    };

    bool mayLog(TokenBucket &lines);

    std::function<Instant()> m_now;
    Instant m_since = m_now();
    Counts m_counts;
    // Strangers cause these lines, and must not be able to fill a disk.
    TokenBucket m_roomLines{5, 300};
    TokenBucket m_refusalLines{1, 60};
};

} // namespace net
