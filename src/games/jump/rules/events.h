#pragma once

#include "core/event.h"

namespace jump {

enum class EventId {
    ChargeBegan,
    ChargeEnded, ///< By a jump, or dropped.
    Jumped,
    Sprang, ///< A jump from a spring.
    Turned, ///< To the other way of a fork.
    Slid,
    Landed,   ///< `amount` is its points: 0 after a hop on the same block. `subject` is the streak.
    Centred,  ///< `amount` counts centre landings in a row.
    GemTaken, ///< Its points are among those of the landing.
    Cracked,  ///< The figure has landed on a block that crumbles.
    Crumbled,
    Fell,
    Struck, ///< By a missile.
    PutBack,
    SpareGiven,
    SurgeBegan,
    SurgeNeared,  ///< `amount` is the seconds left.
    WorldReached, ///< `amount` is the world, from 1.
    Finished,
    PondPaid, ///< For each of these four, `amount` is the bonus.
    CubePaid,
    PotPaid,
    PlayerPaid,
    Count,
};

} // namespace jump
