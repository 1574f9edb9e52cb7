#pragma once

#include "net/protocol.h"

#include <map>

namespace net {

/// What a room needs of a connection.
class Peer
{
public:
    virtual ~Peer() = default;
    virtual void send(const ServerMessage &message) = 0;
    /// Must not call back into the room before it returns.
    virtual void drop(Reason reason) = 0;
};

/// A lobby, and the matches played from it. It knows no socket and no clock.
class Room
{
public:
    explicit Room(const GameType &game)
        : m_game(game)
    { }

    /// False if the room is full.
    bool admit(Peer *peer, const Hello &hello);
    void handle(Peer *peer, const ClientMessage &message);

    /// During a match, the seat of one who `mayReturn` is kept for ReconnectSeconds.
    void leave(Peer *peer, bool mayReturn);

    /// Advances the match, and tells everyone.
    void tick();

    bool empty() const { return m_seats.empty(); }

private:
    struct Seat
    {
        Peer *peer = nullptr;
        quint64 token = 0;
        quint64 arrival = 0; ///< The earliest who is present is the host.
        int skin = 0;
        QString name;
        int awayTicks = 0;
    };

    static quint64 newToken();
    int host() const;
    void start();
    void play();
    void vacate(int index);
    void sendRosters();

    const GameType &m_game;
    const Seat m_founder{.token = newToken()};
    std::map<int, Seat> m_seats;
    Phase m_phase = Phase::Lobby;
    bool m_rosterStale = false;
    quint64 m_arrivals = 0;
    std::unique_ptr<Match> m_match;
};

} // namespace net
