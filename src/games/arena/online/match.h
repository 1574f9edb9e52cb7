#pragma once

#include "games/arena/online/steering.h"
#include "games/arena/online/terms.h"
#include "games/arena/online/viewer.h"

#include <map>

namespace arena::online {

const net::GameType &gameType();

/// A timed World in a room. A seat is the index of a snake.
class Match : public net::Match
{
public:
    Match(const net::Options &options, const std::vector<net::Entrant> &people, std::uint32_t seed,
          int number = 0);

    /// Takes over the bot in that seat, or adds a snake.
    void join(int seat, net::Entrant entrant) override;
    /// A bot takes over.
    void leave(int seat) override;
    void setConnected(int seat, bool connected) override { m_players[seat] = {connected}; }
    void receive(int seat, QByteArrayView input) override;
    void tick() override;
    QByteArray updateFor(int seat) override;
    int secondsLeft() const override { return state().secondsLeft(); }
    bool finished() const override { return state().finished(); }
    QByteArray setup() const override;
    net::Result resultOf(int seat) const override;
    QByteArray report() const override;

    const State &state() const { return m_world.state(); }
    bool countsDown() const { return m_hold > 0; }

private:
    /// What a person has to show for the match, and gets back if they return to it.
    struct Tally
    {
        quint64 token = 0;
        int points = 0, peakMass = 0, kills = 0, deaths = 0;
    };

    struct Player
    {
        bool connected = true;
        Steering steering;
        Viewer viewer;
    };

    void step();
    /// The teams' scores stay as they are.
    void reseat(int seat, Driver driver, int skin, int team, const Tally &tally);

    const Terms m_terms;
    const std::uint32_t m_seed;
    World m_world;
    const std::size_t m_plannedSnakes = state().snakes.size();
    std::map<int, Player> m_players;
    std::array<quint64, SeatCount> m_tokens{};
    std::vector<Tally> m_departed; ///< The latest last.
    int m_hold = CountdownSteps;
    /// For each seat, how often it has got each contender.
    std::array<std::array<U8, SeatCount>, SeatCount> m_kills{};
    Changes m_changes; ///< Of the last tick.
};

} // namespace arena::online
