#pragma once

#include "core/event.h"

namespace arena {

/// The last four are told by the player's view of the arena, not by the rules.
enum class EventId {
    Ate,     ///< `amount` is the food's value.
    Powered, ///< `amount` is the Power.
    /// For this, Killed and KillSeen, `amount` is the snake that died, and `subject` its
    /// Snake::killer.
    Died,
    Killed,
    Bit, ///< For this and the next, `amount` is the mass that was spilled.
    Bitten,
    Crushed,  ///< A rock, by a giant.
    Lunged,   ///< A giant or a nemesis is about to.
    Emerged,  ///< `amount` is the giant or the nemesis.
    Saved,    ///< By a spare life.
    Reached,  ///< One more of a task's count is done; `amount` are, of `subject`.
    TaskDone, ///< `amount` is 1 if it was the last.
    KillSeen, ///< Anyone's, near enough to be news.
    Climbed,  ///< Into the top ten, the top three or the lead. `amount` is the rank.
    FeastCalled,
    Dizzied,
    Count,
};

} // namespace arena
