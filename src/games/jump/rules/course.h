#pragma once

#include <cstdint>
#include <vector>

namespace jump {

inline constexpr int WorldCount = 5;

/// At a fork the course lists the blocks of the safe way, then those of the rich way.
enum class Way : std::uint8_t { Both, Safe, Rich };

/// One block of a course, and the jump that leads to it. Lengths are in units.
struct Plan
{
    static constexpr float LeastGap = 10;
    static constexpr float WidestGap = 600;

    float gap = 100; ///< From the edge of the block before.
    float size = 60; ///< From its centre to its edge.

    float swing = 0;      ///< How far it moves each way along the jump.
    float sway = 0;       ///< And across it. With both, it circles.
    bool carries = false; ///< It moves on with the figure aboard. Others stop when landed on.
    bool wheel = false;   ///< Its swing is that of a car on an upright wheel.
    bool blinks = false;
    int wind = 0;         ///< From -3, against the jump, to 3.
    bool gusts = false;   ///< The wind drops and rises again.
    bool missile = false; ///< One crosses the gap in each period.
    int periodMs = 3600;  ///< Of moving, blinking, gusts and missiles.
    bool veiled = false;  ///< It cannot be seen from the press until the landing.

    int shrinkMs = 0;  ///< It shrinks for this long, unless it is landed on first.
    int crumbleMs = 0; ///< It gives way this long after the landing.
    bool spring = false;
    float slide = 0; ///< The figure slides on by this share of the block's size.

    float gem = 0;       ///< Where a gem lies, from -1 at the near edge to 1; 0 for none.
    int bonus = 0;       ///< Paid for waiting on it: one of the four in Tuning.
    bool guided = false; ///< The landing marker shows all the way, and a net catches one fall.
    float marker = 0;    ///< Otherwise, the share of the way at which the marker has faded out.
    int world = 0;       ///< In which it stands, if not in its course's.
    bool safe = false;
    bool rich = false;

    Way way() const { return rich ? Way::Rich : safe ? Way::Safe : Way::Both; }
    bool moves() const { return swing != 0 || sway != 0; }
    /// The jump to it must wait for its moment.
    bool needsTiming() const { return moves() || blinks || gusts || missile; }
    /// How many of the things that decide its picture it has. It may have one.
    int surfaces() const;
    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("gap", self.gap);
        field("size", self.size);
        field("swing", self.swing);
        field("sway", self.sway);
        field("carries", self.carries);
        field("wheel", self.wheel);
        field("blinks", self.blinks);
        field("wind", self.wind);
        field("gusts", self.gusts);
        field("missile", self.missile);
        field("periodMs", self.periodMs);
        field("veiled", self.veiled);
        field("shrinkMs", self.shrinkMs);
        field("crumbleMs", self.crumbleMs);
        field("spring", self.spring);
        field("slide", self.slide);
        field("gem", self.gem);
        field("bonus", self.bonus);
        field("guided", self.guided);
        field("marker", self.marker);
        field("world", self.world);
        field("safe", self.safe);
        field("rich", self.rich);
    }
};

/// All that a round starts from, besides its seed. Endless play and stage files both fill one in.
struct Course
{
    int world = 1;
    /// The last is the goal. With none the course is endless, and passes through every world.
    std::vector<Plan> blocks;
    float vary = 0;      ///< The seed changes each gap by up to this many units.
    int spareAt = -1;    ///< The block on which a spare net is given, if one is.
    int chaseMs = 0;     ///< A surge follows, and takes this long over each block.
    int seconds = 0;     ///< On the clock, if there is one.
    bool guided = false; ///< Every jump is, and its net never tears.
    bool daily = false;  ///< Its record is kept apart.

    bool isValid() const;
};

} // namespace jump
