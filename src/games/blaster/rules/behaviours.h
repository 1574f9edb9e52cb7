#pragma once

#include "games/blaster/rules/state.h"

namespace blaster {

/// A unit at full health, flying along `heading`.
Unit makeUnit(Kind kind, Vec2 position, Vec2 heading, int wave);

/// Runs those of a unit's behaviours that are due. Units that it makes are added to `born`.
void behave(Unit &unit, const State &state, std::vector<Unit> &born);

/// Whether the unit's shield stops something that flies along `velocity`.
bool blocks(const Unit &unit, Vec2 velocity);

/// Adds what a dead unit leaves behind to `born`.
void split(const Unit &unit, std::vector<Unit> &born);

} // namespace blaster
