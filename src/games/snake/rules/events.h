#pragma once

#include "core/event.h"

namespace snake {

/// Places are a column and a row.
enum class EventId {
    SetOff, ///< Perhaps tail first.
    Turned, ///< A turn joined the queue.
    Moved,  ///< `subject` is the cell that the tail left, or NoCell.
    Teleported,
    Ate,    ///< `amount` is the number eaten so far, and `subject` the Kind.
    Scored, ///< `amount` is the points of a fruit that was worth more than one.
    FoodAppeared,
    BonusAppeared,
    BonusWon, ///< `amount` is its points.
    Poisoned, ///< `amount` is the points lost.
    KeyTaken,
    DoorOpened,
    DoorShut,
    Pushed,
    Smashed,
    PitFilled,
    Crumbled,
    RivalAte,
    RivalTrapped, ///< `amount` is its points.
    HuntBegan,
    ActBegan,       ///< `subject` is the last Kind that it brings; `amount` 1 if night falls.
    SpectacleBegan, ///< In place of that, for an act that has one: `subject`.
    Arrived,        ///< An item is on the board, or back on it.
    WallRose,
    Flipped, ///< The tail became the head.
    Bumped,  ///< It cost a spare heart.
    Crashed,
    Won,
    Count,
};

} // namespace snake
