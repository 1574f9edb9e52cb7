#pragma once

#include "core/event.h"

namespace arena {

/// The last two are told by the player's view of the arena, not by the rules.
enum class EventId {
    Ate,  ///< `amount` is the food's value.
    Died, ///< For each of these three, `amount` is the snake that died, and `subject` the one that
          ///< it ran into, or -1 for the wall.
    Killed,
    KillSeen, ///< Anyone's, near enough to be news.
    Climbed,  ///< Into the top ten, the top three or the lead. `amount` is the rank.
    Count,
};

} // namespace arena
