#pragma once

#include "games/jump/rules/block.h"
#include "games/jump/rules/tuning.h"

namespace jump {

enum class Phase : std::uint8_t {
    Standing,
    Charging,
    Flying,
    Toppling,
    Falling,
    Sliding,
    Cheering
};

/// Why the figure fell.
enum class Miss : std::uint8_t {
    Short,
    Long,
    Wide,
    Blown,
    Vanished,
    Crumbled,
    Slid,
    Caught,
    Struck
};

struct State
{
    Random random; ///< Only ever branched, by the number of a block.
    /// Oldest first. The last is the target; the one before is underfoot, and is the origin of
    /// all positions, so that they stay small however far the figure travels.
    std::vector<Block> blocks;
    /// The first block of the way not faced, at the latest fork. A tap swaps it with the target.
    Block other{.halfSize = 1};
    std::vector<Plan> ahead; ///< What is left of the course, beyond the target.
    int length = 0;          ///< Of the whole course, in plans; 0 if it is endless.
    int firstWorld = 1;
    int arrivals = 0; ///< Blocks reached so far.
    int sinceArrivalMs = 0;

    Phase phase = Phase::Standing;
    int phaseMs = 0;
    Vec2 position;   ///< Of the figure; in a flight or a slide, where that began.
    Vec2 landing;    ///< Where it ends.
    Vec2 tilt;       ///< The way it topples.
    int earlyMs = 0; ///< The part of the present hold that was spent in the air.
    Miss miss = Miss::Short;

    int streak = 0;
    int longestStreak = 0;
    int centres = 0;
    int gems = 0;
    int bonuses = 0;
    int falls = 0;        ///< That a net has caught.
    bool netTorn = false; ///< Under this jump, which can then earn neither centre nor gem.
    int spareAt = -1;     ///< The block from which the spare net serves; negative once it is used.
    bool bonusPaid = false;
    int score = 0;
    int elapsedMs = 0; ///< Since the first block was reached.
    bool timed = false;
    int timeLeftMs = 0;
    int chaseMs = 0;
    int leadMs = tuning.longestLeadMs; ///< Until the surge arrives.
    bool guided = false;               ///< Every jump is.
    bool daily = false;

    const Block &underfoot() const { return blocks[blocks.size() - 2]; }
    Block &underfoot() { return blocks[blocks.size() - 2]; }
    const Block &target() const { return blocks.back(); }
    Block &target() { return blocks.back(); }
    /// The first block is number 0.
    int targetNumber() const { return phase == Phase::Cheering ? arrivals : arrivals + 1; }
    int worldOf(const Plan &plan, int number) const;
    int world() const { return worldOf(target().plan, targetNumber()); }

    bool grounded() const { return phase <= Phase::Charging; }
    bool fallen() const { return phase == Phase::Toppling || phase == Phase::Falling; }
    bool atFork() const;
    bool facesGoal() const { return length > 0 && ahead.empty(); }
    bool isGuided() const { return guided || target().plan.guided; }
    bool hasOwnNet() const { return isGuided() && !netTorn; }
    bool hasSpare() const { return spareAt >= 0 && arrivals >= spareAt; }
    /// A fall would be put back.
    bool hasNet() const { return hasOwnNet() || hasSpare(); }
    int leadSeconds() const { return (leadMs + 999) / 1000; }
    /// The target's clock stops at a landing, and at a miss so that its cause stays in view.
    bool targetRuns() const { return phase <= Phase::Flying; }

    /// Units of distance for each second held.
    float power() const;
    /// Where a jump after a hold of this length comes down.
    Vec2 landingAfter(float heldMs) const;

    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("random", self.random);
        field("blocks", self.blocks);
        field("other", self.other);
        field("ahead", self.ahead);
        field("length", self.length);
        field("firstWorld", self.firstWorld);
        field("arrivals", self.arrivals);
        field("sinceArrivalMs", self.sinceArrivalMs);
        field("phase", self.phase);
        field("phaseMs", self.phaseMs);
        field("position", self.position);
        field("landing", self.landing);
        field("tilt", self.tilt);
        field("earlyMs", self.earlyMs);
        field("miss", self.miss);
        field("streak", self.streak);
        field("longestStreak", self.longestStreak);
        field("centres", self.centres);
        field("gems", self.gems);
        field("bonuses", self.bonuses);
        field("falls", self.falls);
        field("netTorn", self.netTorn);
        field("spareAt", self.spareAt);
        field("bonusPaid", self.bonusPaid);
        field("score", self.score);
        field("elapsedMs", self.elapsedMs);
        field("timed", self.timed);
        field("timeLeftMs", self.timeLeftMs);
        field("chaseMs", self.chaseMs);
        field("leadMs", self.leadMs);
        field("guided", self.guided);
        field("daily", self.daily);
    }
};

} // namespace jump
