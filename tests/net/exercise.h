#pragma once

#include "games/arena/online/match.h"
#include "games/arena/online/replica.h"
#include "net/websocket.h"

/// Hands bytes to both decoders, and what they accept to a client's replica and a server's
/// steering. Returns how many accepted it; aborts if one accepts what it would not have written.
inline int exercise(const QByteArray &bytes)
{
    using namespace net;
    using namespace arena::online;
    websocket::parseRequest(bytes);
    websocket::Reader frames(websocket::Sender::Client, LargestClientMessage);
    frames.stream() = bytes;
    for (auto message = frames.next(); message && message->kind < websocket::Kind::Malformed;
         message = frames.next()) {
        if (message->payload.size() > LargestClientMessage)
            std::abort();
    }

    const auto fromClient = decodeClientMessage(bytes, gameType());
    if (const auto *input = fromClient ? std::get_if<MatchInput>(&*fromClient) : nullptr) {
        const Steer steer = wire::read<Steer>(input->payload).value();
        if (encode(MatchInput{wire::write(steer)}) != bytes)
            std::abort();
        Steering steering;
        for (int i = 0; i < 3; ++i) {
            steering.add(steer);
            steering.take();
        }
    } else if (const auto *hello = fromClient ? std::get_if<Hello>(&*fromClient) : nullptr) {
        if (tidyName(hello->name).size() > LongestName)
            std::abort();
    }

    const auto fromServer = decodeServerMessage(bytes, gameType());
    Replica replica;
    if (const auto *tick = fromServer ? std::get_if<MatchUpdate>(&*fromServer) : nullptr) {
        const Update update = wire::read<Update>(tick->payload).value();
        if (encode(MatchUpdate{wire::write(update)}) != bytes)
            std::abort();
        for (int i = 0; i < 6; ++i) {
            replica.receive(update);
            replica.step({1, true});
        }
        replica.catchUp();
    } else if (const auto *roster = fromServer ? std::get_if<Roster>(&*fromServer) : nullptr) {
        replica.setSkins(*roster);
    }
    return int(fromClient.has_value()) + int(fromServer.has_value());
}
