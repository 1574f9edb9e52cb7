#pragma once

#include "core/event.h"

namespace drift {

/// Unless it says otherwise, `amount` is the points.
enum class EventId {
    Fired, ///< `subject` is the shot's Thing::Kind.
    FoeFired,
    Burst,     ///< `subject` is the Thing::Kind.
    Dented,    ///< A hit that did harm, but not enough. `subject` is the Thing::Kind.
    Deflected, ///< A hit that did little or none. `amount` counts them; `subject` is a Guard.
    Exploded,  ///< `amount` is the radius.
    Crashed,   ///< `subject` is the Cause.
    Bumped,    ///< `amount` is 1 on a pad that was met too fast.
    Jumped,    ///< Something came or went through hyperspace.
    Collected, ///< `subject` is the Thing::Kind.
    Gathered,
    Grazed,
    Slung,
    ComboRose, ///< `amount` is the multiplier.
    Targeted,  ///< The ship has loitered, or if `subject` is 1, flown straight on.
    Hooked,
    Landed, ///< `subject` is 1 if it was as light as a feather.
    TaskDone,
    Flawless, ///< `subject` is the waves in a row without a loss.
    EdgesChanged,
    NewWave, ///< `amount` is its number, and `subject` its Theme.
    SaucerCame,
    WoundUp,
    Enraged, ///< `subject` is the Boss, and `amount` its new phase.
    Won,
    Count,
};

/// What turned a shot away.
enum class Guard { Armour, Jaws, Hulk };

} // namespace drift
