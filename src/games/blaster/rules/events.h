#pragma once

#include "core/event.h"

namespace blaster {

enum class EventId {
    Fired,
    Appeared, ///< For each of these ten, `subject` is the unit's Kind.
    BossComing,
    BossCame,
    WoundUp,
    Struck,
    Hit,
    Blocked,
    Morphed,
    Killed, ///< For these two, `amount` is the points.
    BossKilled,
    Gem, ///< `amount` is the multiplier now.
    Coin,
    Hurt,
    Bombed,
    NewWave,  ///< `amount` is its number.
    Foretold, ///< The Watcher begins to strike.
    Fenced,   ///< It lays a fence across a route that repeats.
    Spared,   ///< A shell, a fence or the Shade has met the ship, on lenient terms.
    Armed,    ///< `subject` is the Weapon.
    Blast,    ///< Of a gate or a mine. `amount` is its kills, and `subject` its radius.
    Core,     ///< `amount` is the seconds gained.
    EnteredZone,
    BeaconHit,
    Ticked, ///< In each of the clock's last seconds.
    Won,
    Count,
};

} // namespace blaster
