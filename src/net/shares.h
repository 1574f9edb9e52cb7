#pragma once

#include "net/limits.h"

#include <optional>
#include <span>

/// Who is who, and who gives way, when a server is full.
namespace net {

/// Those who share one share: an IPv4 address, or the IPv6 /56 that a home is usually given.
enum class Household : quint64 { };
Household householdOf(const QHostAddress &address);

/// Whom a request is from. Each proxy appends the address that it heard from, so the list is
/// believed from its end back to the first who is not one of `proxies`.
QHostAddress clientAddress(const QHostAddress &peer, const QByteArray &forwardedFor,
                           const QList<Subnet> &proxies);

/// One of something scarce, and who has it.
struct Holding
{
    Household holder{};
    bool unused = false;
    int worth = 0; ///< Of one holder's, the least goes first.
};

/// The holding that gives way to a newcomer. One who has less than `share` displaces those who
/// have more, and failing that takes what is unused. Anyone else gets back only their own unused.
std::optional<std::size_t> whichYields(std::span<const Holding> holdings, Household newcomer,
                                       int share);

} // namespace net
