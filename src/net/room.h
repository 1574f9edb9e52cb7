#pragma once

#include "net/protocol.h"

#include <map>
#include <unordered_map>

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
    /// How long the host may take to answer. A match does not count: their hands are full.
    static constexpr int AskingSeconds = 60;

    explicit Room(const GameType &game)
        : m_game(game)
        , m_options(game.presets())
    { }

    /// False if the room is full. One who has no code waits for the host's answer, and so does
    /// every newcomer once the host has removed somebody, who knows the code too.
    bool admit(Peer *peer, const Hello &hello, bool hasCode = true);
    void handle(Peer *peer, const ClientMessage &message);

    /// During a match, the seat of one who `mayReturn` is kept for ReconnectSeconds. After that,
    /// they come back to another seat, but with their tally and without asking.
    void leave(Peer *peer, bool mayReturn);

    /// Advances the match, and tells everyone.
    void tick();

    /// Nobody has a seat, and every peer that was admitted has left.
    bool empty() const { return m_seats.empty() && m_peers.empty(); }
    bool isPlaying() const { return m_phase == Phase::Playing; }
    bool knows(quint64 token) const;

private:
    struct Member
    {
        Peer *peer = nullptr;
        quint64 token = 0;
        quint64 arrival = 0; ///< The earliest who is present is the host.
        Roster::Person person;
        int awayTicks = 0;
    };

    struct Asker
    {
        Peer *peer = nullptr;
        U8 id = 0;
        Hello hello;
        int ticks = 0;
        int secondsLeft = 0; ///< Of the match, as they were last told.
    };

    bool seat(Peer *peer, const Hello &hello);
    U8 skinFor(U8 wanted) const;
    U8 smallerSide() const;
    int host() const;
    void obey(const ClientMessage &message);
    void answer(const Answer &answer);
    void remove(int index);
    void start();
    void play();
    void vacate(int index, bool mayReturn);
    void expire();
    void informAskers();
    void sendRosters();

    const GameType &m_game;
    Options m_options;
    std::unordered_map<Peer *, int> m_peers; ///< With the seat where each was last found.
    std::map<int, Member> m_seats;
    std::vector<Member> m_absent; ///< Whose seats have lapsed, the latest last.
    std::vector<Asker> m_askers;
    Phase m_phase = Phase::Lobby;
    bool m_rosterStale = false;
    bool m_everyoneAsks = false;
    quint64 m_arrivals = 0;
    int m_matches = 0;
    U8 m_lastAsker = 0;
    std::unique_ptr<Match> m_match;
};

} // namespace net
