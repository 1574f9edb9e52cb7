#pragma once

#include "core/event.h"

namespace blaster {

enum class EventId {
    Fired,
    Appeared, ///< For each of these six, `subject` is the unit's Kind.
    Hit,
    Blocked,
    Morphed,
    Killed, ///< For these two, `amount` is the points.
    BossKilled,
    Gem, ///< `amount` is the multiplier now.
    Coin,
    Hurt,
    Bombed,
    NewWave, ///< `amount` is its number.
    Count,
};

} // namespace blaster
