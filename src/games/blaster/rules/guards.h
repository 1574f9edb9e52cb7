#pragma once

#include "games/blaster/rules/state.h"

// What keeps a unit from harm, and so where its weak points are.

namespace blaster {

/// For a unit that pulses: the seconds until it opens, or 0 while it is open.
float opensIn(const Unit &unit);
/// Whether it can touch or be touched.
bool isPresent(const Unit &unit);
/// The angle of the middle of the first gap in its armour.
float gapAngle(const Unit &unit, const Armour &armour);

constexpr bool isLink(Kind kind)
{
    return kind == Kind::Link || kind == Kind::Coil;
}
constexpr bool isMissile(Kind kind)
{
    return kind == Kind::Shot || kind == Kind::Dart || kind == Kind::Strike || kind == Kind::Barb
        || kind == Kind::Shade;
}
/// Whether `unit`, one of the state's, is the last coil of a tail. A hit on that hurts its head.
bool isWeakTip(const State &state, const Unit &unit);
bool hasPods(const State &state, const Unit &unit);

/// Whether `unit`, one of the state's, stops a bullet that comes from `from`.
bool blocks(const State &state, const Unit &unit, Vec2 from);

/// What punishes a ship that is flown without looking.
constexpr bool isWatchers(Kind kind)
{
    return kind == Kind::Strike || kind == Kind::Barb || kind == Kind::Shade;
}

} // namespace blaster
