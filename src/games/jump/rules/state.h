#pragma once

#include "core/random.h"
#include "games/jump/rules/block.h"
#include "games/jump/rules/tuning.h"

#include <deque>

namespace jump {

enum class Phase : std::uint8_t { Standing, Charging, Flying, Toppling, Falling };

struct State
{
    Random random;
    /// Oldest first. The last is the target; the one before is underfoot, and is the origin of
    /// all positions, so that they stay small however far the figure travels.
    std::deque<Block> blocks;
    int arrivals = 0; ///< Blocks reached so far.
    int sinceArrivalMs = 0;

    Phase phase = Phase::Standing;
    int phaseMs = 0;
    Vec2 position;   ///< Of the figure; in flight, where it took off.
    Vec2 landing;    ///< Where the flight ends.
    Vec2 tilt;       ///< The way it topples.
    int earlyMs = 0; ///< The part of the present hold that was spent in the air.

    int streak = 0;
    int longestStreak = 0;
    int centres = 0;
    bool bonusPaid = false;
    int score = 0;
    bool timed = false;
    int timeLeftMs = 0;
    bool guided = false; ///< The landing marker shows.

    const Block &underfoot() const { return blocks[blocks.size() - 2]; }
    const Block &target() const { return blocks.back(); }
    bool grounded() const { return phase <= Phase::Charging; }

    /// Where a jump after a hold of this length comes down.
    Vec2 landingAfter(float heldMs) const;

    bool isValid() const;

    static void fields(auto &self, auto field)
    {
        field("random", self.random);
        field("blocks", self.blocks);
        field("arrivals", self.arrivals);
        field("sinceArrivalMs", self.sinceArrivalMs);
        field("phase", self.phase);
        field("phaseMs", self.phaseMs);
        field("position", self.position);
        field("landing", self.landing);
        field("tilt", self.tilt);
        field("earlyMs", self.earlyMs);
        field("streak", self.streak);
        field("longestStreak", self.longestStreak);
        field("centres", self.centres);
        field("bonusPaid", self.bonusPaid);
        field("score", self.score);
        field("timed", self.timed);
        field("timeLeftMs", self.timeLeftMs);
        field("guided", self.guided);
    }
};

} // namespace jump
