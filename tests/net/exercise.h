#pragma once

#include "net/replica.h"
#include "net/room.h"

/// Hands bytes to both decoders, and what they accept to a client's replica and a server's
/// steering. Returns how many accepted it; aborts if one accepts what it would not have written.
inline int exercise(const QByteArray &bytes)
{
    using namespace net;
    const std::optional<Request> request = decodeRequest(bytes);
    if (const auto *steer = request ? std::get_if<Steer>(&*request) : nullptr) {
        if (encode(*request) != bytes)
            std::abort();
        Steering steering;
        for (int i = 0; i < 3; ++i) {
            steering.add(*steer);
            steering.take();
        }
    } else if (const auto *hello = request ? std::get_if<Hello>(&*request) : nullptr) {
        if (tidyName(hello->name).size() > LongestName)
            std::abort();
    }

    const std::optional<Report> report = decodeReport(bytes);
    Replica replica;
    if (const auto *update = report ? std::get_if<Update>(&*report) : nullptr) {
        if (encode(*report) != bytes)
            std::abort();
        for (int i = 0; i < 6; ++i) {
            replica.receive(*update);
            replica.step({1, true});
        }
        replica.catchUp();
    } else if (const auto *roster = report ? std::get_if<Roster>(&*report) : nullptr) {
        replica.dress(*roster);
    }
    return int(request.has_value()) + int(report.has_value());
}
