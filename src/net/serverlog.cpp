#include "net/serverlog.h"

#include <QLoggingCategory>

namespace net {
namespace {

Q_LOGGING_CATEGORY(roomsLog, "thumbcade.server.rooms", QtWarningMsg)
Q_LOGGING_CATEGORY(refusalsLog, "thumbcade.server.refusals", QtWarningMsg)
Q_LOGGING_CATEGORY(summaryLog, "thumbcade.server.summary", QtWarningMsg)

const char *wordsFor(Reason reason)
{
    switch (reason) {
    case Reason::OtherVersion:
        return "it speaks another version of the protocol";
    case Reason::WrongCode:
        return "it gave no valid room code";
    case Reason::Full:
        return "the room or the server is full";
    case Reason::Crowded:
        return "the server is full, and this address has its share";
    case Reason::BadMessage:
        return "it sent something malformed";
    case Reason::TooLarge:
        return "it sent something too large";
    case Reason::TooFast:
        return "it sent too fast";
    case Reason::TooSlow:
        return "it did not read what was sent";
    case Reason::Silent:
        return "it was silent for too long";
    case Reason::TooManyTries:
        return "it tried too many wrong codes";
    case Reason::Replaced:
        return "a newer connection has its seat";
    default:
        return "the room's host would not have it";
    }
}

qint64 wholeSeconds(Duration time)
{
    return std::chrono::round<std::chrono::seconds>(time).count();
}

} // namespace

void ServerLog::opened(const QString &code, const QString &name, const QHostAddress &address)
{
    ++m_counts.opened;
    // QDebug quotes a QString, and escapes whatever could end the quote or the line.
    if (mayLog(m_roomLines))
        qCInfo(roomsLog) << "Room" << code << "opened from" << qPrintable(address.toString())
                         << "by" << tidyName(name);
}

void ServerLog::closed(const QString &code, Duration lifetime, const char *why)
{
    if (mayLog(m_roomLines))
        qCInfo(roomsLog) << "Room" << code << "closed after" << wholeSeconds(lifetime)
                         << "s:" << why;
}

void ServerLog::refused(const QHostAddress &address, Reason reason)
{
    ++m_counts.refused;
    if (mayLog(m_refusalLines))
        qCInfo(refusalsLog, "Turned away %s: %s", qPrintable(address.toString()), wordsFor(reason));
}

void ServerLog::cannotAccept(const QString &error)
{
    if (mayLog(m_refusalLines))
        qCWarning(refusalsLog, "Cannot accept connections: %s", qUtf8Printable(error));
}

void ServerLog::ticked(bool late, qsizetype bytesSent)
{
    ++m_counts.ticks;
    m_counts.lateTicks += late;
    m_counts.bytes += bytesSent;
}

void ServerLog::summarise(int players, int rooms)
{
    if (m_now() - m_since < SummaryPeriod)
        return;
    const Duration period = m_now() - std::exchange(m_since, m_now());
    if (const Counts counts = std::exchange(m_counts, {}); counts != Counts())
        qCInfo(summaryLog).nospace()
            << "players=" << players << " rooms=" << rooms << " seconds=" << wholeSeconds(period)
            << " opened=" << counts.opened << " refused=" << counts.refused
            << " ticks=" << counts.ticks << " late=" << counts.lateTicks
            << " sentKiB=" << counts.bytes / 1024 << " unlogged=" << counts.unlogged;
}

bool ServerLog::mayLog(TokenBucket &lines)
{
    const bool may = lines.left(m_now()) >= 1 && lines.spend(m_now());
    m_counts.unlogged += !may;
    return may;
}

} // namespace net
