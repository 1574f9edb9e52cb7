#pragma once

#include "games/blaster/looks.h"

// The bosses, each put together from the parts in bosses.svg.

namespace blaster {

/// A boss or a part of one.
bool isOfBoss(Kind kind);
void drawBosses(Batch &batch, const Moment &moment);

/// A boss that has just been destroyed. It shudders and bursts, then flies apart.
struct Wreck
{
    static constexpr int BurstStep = stepsIn(1.4F);
    static constexpr int LastStep = stepsIn(2.8F);

    Kind kind;
    Vec2 place;
    int age = 0; ///< Steps.
};
void drawWreck(Batch &batch, const Moment &moment, const Wreck &wreck);

} // namespace blaster
