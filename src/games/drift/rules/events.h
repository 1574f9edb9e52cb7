#pragma once

#include "core/event.h"

namespace drift {

enum class EventId {
    Fired,
    SaucerFired,
    Burst, ///< `amount` is the points, and `subject` the Thing::Kind.
    Crashed,
    Jumped,    ///< Something came or went through hyperspace.
    Collected, ///< `subject` is the Thing::Kind.
    NewWave,   ///< `amount` is its number.
    SaucerCame,
    Count,
};

} // namespace drift
