#pragma once

#include "core/fixedstep.h"

#include <QHostAddress>

#include <functional>

namespace net {

using Subnet = std::pair<QHostAddress, int>;

struct Limits
{
    int connections = 2500;
    int rooms = 100;
    int waiting = 1024; ///< Sockets that are not in a room.
    /// An address's share. It may hold more, but only until someone else needs the place.
    int connectionsEach = 100;
    int roomsEach = 16;
    std::chrono::minutes idleRoom{10};         ///< With no match for so long, it counts as unused.
    std::chrono::milliseconds handshake{5000}; ///< From connecting to the Hello.
    std::chrono::milliseconds silence{8000};
    int messagesPerSecond = 60;  ///< With a burst of four seconds' worth, as after a stall.
    int bytesPerSecond = 8192;   ///< Likewise.
    int request = 8192;          ///< Bytes of the HTTP request.
    int backlog = 128 * 1024;    ///< Unsent bytes.
    int wrongCodesPerMinute = 5; ///< For each address.
    /// Those whose word is taken for a client's address.
    QList<Subnet> proxies;
    std::function<Instant()> now = steadyNow; ///< The clock that these are measured on.
};

} // namespace net
