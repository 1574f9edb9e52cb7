#pragma once

#include "core/event.h"

namespace jump {

enum class EventId {
    ChargeBegan,
    ChargeEnded, ///< By a jump, or dropped.
    Jumped,
    Landed,  ///< `amount` is its points: 0 after a hop on the same block. `subject` is the streak.
    Centred, ///< `amount` counts centre landings in a row.
    Fell,
    PondPaid, ///< For each of these four, `amount` is the bonus.
    CubePaid,
    PotPaid,
    PlayerPaid,
    Count,
};

} // namespace jump
