#pragma once

#include "core/event.h"

namespace spells {

enum class EventId {
    Scored, ///< `amount` is the points.
    Hit,    ///< For each of these four, `subject` is the Symbol and `amount` the ghosts hit.
    Missed,
    Lightning,
    Healed,
    Fizzled,
    Banished,
    Hurt,
    BossCame,
    Count,
};

} // namespace spells
