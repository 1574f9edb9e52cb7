#pragma once

#include "games/arena/rules/world.h"
#include "net/steering.h"
#include "net/viewer.h"

#include <map>

namespace net {

/// What a room needs of a connection.
class Peer
{
public:
    virtual ~Peer() = default;
    virtual void send(const Report &report) = 0;
    /// Must not call back into the room before it returns.
    virtual void dismiss(Reason reason) = 0;
};

/// A lobby, and the matches played from it. It knows no socket and no clock.
class Room
{
public:
    static constexpr int TicksPerSecond = arena::tuning.stepsPerSecond / StepsPerUpdate;

    /// False if the room is full.
    bool admit(Peer *peer, const Hello &hello);
    void handle(Peer *peer, const Request &request);

    /// The snake of one who `mayReturn` is kept for them, and driven by a bot, for
    /// ReconnectSeconds.
    void part(Peer *peer, bool mayReturn);

    /// Runs StepsPerUpdate steps, and tells everyone.
    void tick();

    bool empty() const { return m_seats.empty(); }
    /// Null until the first match.
    const arena::State *state() const { return m_world ? &m_world->state() : nullptr; }

private:
    struct Seat
    {
        Peer *peer = nullptr;
        quint64 token = 0;
        quint64 arrival = 0; ///< The earliest who is present is the host.
        int skin = 0;
        QString name;
        int awayTicks = 0;
        Steering steering;
        Viewer viewer;
    };

    static quint64 newToken();
    int host() const;
    void start();
    void play();
    void vacate(int index);
    void sendRosters();

    const Seat m_founder{.token = newToken()};
    std::map<int, Seat> m_seats;
    Phase m_phase = Phase::Lobby;
    bool m_rosterStale = false;
    quint64 m_arrivals = 0;
    std::optional<arena::World> m_world;
    arena::Changes m_events;
};

} // namespace net
