#pragma once

#include "core/ranges.h"

#include <cstdint>

namespace snake {

inline constexpr int WorldCount = 5;

/// What makes an event of a world's last stage. All but the Serpent, which hunts, are only
/// for show. The values are saved.
enum class Spectacle : std::uint8_t { None, Storm, Alarm, Quake, Serpent, Shatter };

/// How a board is played. As it stands, this is the classic game.
struct Terms
{
    int world = 1;  ///< Whose scenery it has.
    int moveMs = 0; ///< In place of the Pace, unless 0.
    int goal = 0;   ///< The fruit that win; with 0, a full board does.
    int spareHearts = 0;
    int growth = 1; ///< Cells for each fruit.
    bool streaks = false;
    bool grows = true;     ///< There is always an apple, besides those of the map.
    bool restocks = false; ///< A mouse or a crate that is won comes back somewhere else.
    bool sows = false;     ///< A toadstool comes up beside each apple.
    int lockEvery = 0;     ///< Each nth apple is locked, with a key of its own.
    int doorMoves = 0;     ///< For which a door stays open; with 0, for good.
    int mendMoves = 40;    ///< Until a crumbled floor is back.
    bool dark = false;
    int rivalTicks = 1400; ///< That the rival takes over a step.
    int rivalGoal = 0;     ///< The fruit with which it wins; with 0, it never does.
    bool twin = false;     ///< Mirrored from left to right.
    bool upended = false;  ///< The twin is mirrored from top to bottom as well.
    bool flips = false;    ///< Each fruit turns the tail into the head.
    bool coaches = false;  ///< Streaks are explained during play.
    Spectacle spectacle = Spectacle::None;

    bool isValid() const
    {
        return within(world, 1, WorldCount) && (moveMs == 0 || within(moveMs, 50, 1000))
            && within(growth, 0, 20) && within(spareHearts, 0, 4) && within(mendMoves, 1, 10'000)
            && within(rivalTicks, 500, 10'000) && spectacle <= Spectacle::Shatter
            && allTallies({goal, lockEvery, doorMoves, rivalGoal});
    }

    void fields(this auto &self, auto field)
    {
        field("world", self.world);
        field("moveMs", self.moveMs);
        field("goal", self.goal);
        field("spareHearts", self.spareHearts);
        field("growth", self.growth);
        field("streaks", self.streaks);
        field("grows", self.grows);
        field("restocks", self.restocks);
        field("sows", self.sows);
        field("lockEvery", self.lockEvery);
        field("doorMoves", self.doorMoves);
        field("mendMoves", self.mendMoves);
        field("dark", self.dark);
        field("rivalTicks", self.rivalTicks);
        field("rivalGoal", self.rivalGoal);
        field("twin", self.twin);
        field("upended", self.upended);
        field("flips", self.flips);
        field("coaches", self.coaches);
        field("spectacle", self.spectacle);
    }
};

} // namespace snake
