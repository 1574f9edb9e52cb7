#pragma once

#include "core/grid.h"
#include "games/arena/rules/snake.h"

namespace arena {

struct Changes;
struct State;

/// In endless play, one nemesis after another comes for a player who is among the leaders. Each
/// draws level as a ghost, turns solid, shows a lane across the player's path, and lunges along it.
/// The player has to turn away or, to cut it off, boost across first.
struct Nemesis
{
    enum class Phase : std::uint8_t { Away, Prowling, Rearing, Lunging, Leaving, Count };

    int snake = 0; ///< Its index; 0 in a round that has none.
    Phase phase = Phase::Away;
    int steps = tuning.nemesisRestSteps; ///< Until the phase may end.
    int visits = 0;
    int lunges = 0;     ///< In this visit.
    int spareLives = 0; ///< One for each that was cut off. Each saves the player from one crash.

    bool threatens() const { return phase != Phase::Away && phase != Phase::Leaving; }
    bool attacks() const { return phase == Phase::Rearing || phase == Phase::Lunging; }
    /// The mass that cutting it off earns.
    int prize() const { return tuning.prizePerVisit * visits; }
    /// The seconds that a player has in which to answer a lunge.
    float grace() const;
    /// How far along its lane it will be after `seconds`, if it attacks().
    float reachAfter(float seconds) const;
    void enter(Phase next, int length);

    void fields(this auto &self, auto field)
    {
        field("snake", self.snake);
        field("phase", self.phase);
        field("steps", self.steps);
        field("visits", self.visits);
        field("lunges", self.lunges);
        field("spareLives", self.spareLives);
    }
};

/// Takes the nemesis one step on through its phases.
void pursueFeud(State &state, const Grid &bodies, Changes &changes);

/// Where it wants to be while it prowls: ahead of the player, and to one side.
Vec2 ambushOf(const State &state);

} // namespace arena
