#pragma once

#include "core/event.h"

namespace spells {

/// The rules know no places. An event's is that of placeOf(), and the view finds the ghost.
enum class EventId {
    Scored, ///< `amount` is the points.
    Hit,    ///< For each of these five, `subject` is the Symbol and `amount` the ghosts hit.
    Missed,
    Blocked,
    Lightning,
    Healed,
    Struck, ///< One ghost, by the Symbol in `subject`.
    Fizzled,
    Banished,
    CloseCall,
    Hurt,
    HalfPair,
    PairLapsed,
    Revived,
    Spared,
    Frightened,
    Burst,
    Hexed,
    Woke,
    BossCame,
    BossRaged,
    BossFell,
    Count,
};

inline constexpr int Wizard = -1;

/// Of a ghost, by its index, or of the Wizard.
constexpr Vec2 placeOf(int ghost)
{
    return {float(ghost), 0};
}

} // namespace spells
