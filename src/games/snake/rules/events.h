#pragma once

#include "core/event.h"

namespace snake {

/// Places are a column and a row.
enum class EventId {
    SetOff, ///< Perhaps tail first.
    Turned, ///< A turn joined the queue.
    Moved,  ///< `subject` is the cell that the tail left, or NoCell.
    Teleported,
    Ate, ///< `amount` is the number eaten so far.
    FoodAppeared,
    BonusAppeared,
    BonusWon, ///< `amount` is its points.
    Crashed,
    Count,
};

} // namespace snake
