#pragma once

#include "games/arena/online/match.h"
#include "games/arena/online/replica.h"
#include "net/discovery.h"
#include "net/room.h"
#include "net/websocket.h"

/// Has a room with a host, a guest and an asker take the host's message.
inline void exerciseRoom(const net::ClientMessage &message)
{
    struct Listener : net::Peer
    {
        void send(const net::ServerMessage &sent) override
        {
            if (!decodeServerMessage(encode(sent), arena::online::gameType()))
                std::abort();
        }
        void drop(net::Reason) override { }
    };
    std::array<Listener, 3> peers;
    net::Room room(arena::online::gameType());
    for (Listener &peer : peers)
        room.admit(&peer, {}, &peer != &peers.back());
    room.handle(&peers.front(), message);
    room.tick();
}

/// Hands bytes to every decoder, and what they accept to a room, a client's replica and a server's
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

    if (fromClient)
        exerciseRoom(*fromClient);

    const std::optional<Advert> advert = decodeAdvert(bytes);
    if (advert && encode(*advert).size() > Query::Size)
        std::abort();

    const auto fromServer = decodeServerMessage(bytes, gameType());
    if (const auto *tick = fromServer ? std::get_if<MatchUpdate>(&*fromServer) : nullptr) {
        const Update update = wire::read<Update>(tick->payload).value();
        if (encode(MatchUpdate{wire::write(update)}) != bytes)
            std::abort();
        const Setup setup{.plannedSnakes = 8, .teams = std::vector<U8>(8)};
        Replica replica(Roster{.setup = wire::write(setup)});
        for (int i = 0; i < 6; ++i) {
            replica.receive(update);
            replica.step({1, true});
        }
        replica.catchUp();
    } else if (const auto *roster = fromServer ? std::get_if<Roster>(&*fromServer) : nullptr) {
        Replica replica(*roster);
        replica.step({});
        Replica().seat(*roster);
        static_cast<void>(replica.state().outcome(roster->self));
    }
    return int(fromClient.has_value()) + int(fromServer.has_value()) + int(advert.has_value())
        + int(decodeQuery(bytes).has_value());
}
