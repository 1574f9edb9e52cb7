#include "net/shares.h"

#include <QtEndian>

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace net {
namespace {

/// A socket that listens on :: sees IPv4 clients as ::ffff:a.b.c.d.
QHostAddress unmapped(const QHostAddress &address)
{
    bool isIPv4 = false;
    const quint32 number = address.toIPv4Address(&isIPv4);
    return isIPv4 ? QHostAddress(number) : address;
}

} // namespace

Household householdOf(const QHostAddress &address)
{
    if (const QHostAddress plain = unmapped(address);
        plain.protocol() == QAbstractSocket::IPv4Protocol)
        return Household(plain.toIPv4Address());
    return Household(qFromBigEndian<quint64>(address.toIPv6Address().c) >> 8 | 1ULL << 63);
}

QHostAddress clientAddress(const QHostAddress &peer, const QByteArray &forwardedFor,
                           const QList<Subnet> &proxies)
{
    QHostAddress client = unmapped(peer);
    QByteArrayList hops = forwardedFor.split(',');
    const auto holdsClient = [&](const Subnet &subnet) { return client.isInSubnet(subnet); };
    while (!hops.isEmpty() && std::ranges::any_of(proxies, holdsClient)) {
        const QHostAddress hop(QString::fromLatin1(hops.takeLast().trimmed()));
        if (hop.isNull())
            break;
        client = unmapped(hop);
        client.setScopeId({}); // Free text, which would reach the log.
    }
    return client;
}

std::optional<std::size_t> whichYields(std::span<const Holding> holdings, Household newcomer,
                                       int share)
{
    std::unordered_map<Household, int> held;
    for (const Holding &holding : holdings)
        ++held[holding.holder];
    const bool entitled = held[newcomer] < share;

    std::optional<std::size_t> best;
    std::tuple<bool, bool, int, int> bestClaim;
    for (std::size_t i = 0; i < holdings.size(); ++i) {
        const auto &[holder, unused, worth] = holdings[i];
        const int count = held[holder];
        const bool yields = entitled ? unused || count > share : unused && holder == newcomer;
        if (const std::tuple claim(count > share, unused, count, -worth);
            yields && (!best || claim > bestClaim)) {
            best = i;
            bestClaim = claim;
        }
    }
    return best;
}

} // namespace net
