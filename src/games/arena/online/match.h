#pragma once

#include "games/arena/online/steering.h"
#include "games/arena/online/viewer.h"
#include "games/arena/rules/world.h"

#include <map>

namespace arena::online {

const net::GameType &gameType();

/// A timed World in a room. A seat is the index of a snake.
class Match : public net::Match
{
public:
    Match(const net::Options &options, const std::vector<int> &skins, std::uint32_t seed);

    void join(int seat, int skin) override;
    void leave(int seat) override;
    void setConnected(int seat, bool connected) override { m_players[seat] = {connected}; }
    void receive(int seat, QByteArrayView input) override;
    void tick() override;
    QByteArray updateFor(int seat) override;
    bool finished() const override { return state().finished(); }
    QByteArray setup() const override { return {}; }
    net::Result resultOf(int seat) const override;

    const State &state() const { return m_world.state(); }

private:
    struct Player
    {
        bool connected = true;
        Steering steering;
        Viewer viewer;
    };

    const std::vector<Driver> m_bots;
    World m_world;
    std::map<int, Player> m_players;
    Changes m_changes; ///< Of the last tick.
};

} // namespace arena::online
