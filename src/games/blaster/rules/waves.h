#pragma once

#include "games/blaster/rules/state.h"

namespace blaster {

/// A safe place with `berth` of room, at least `away` from the ship if such a one can be found.
Vec2 anyPlace(const State &state, const Field &field, float away, float berth, Random tries);

/// Counts the waves down by a step, and announces the units of those that are due.
void runWaves(State &state, const Field &field);

/// Announces one repeat of a wave.
void announce(State &state, const Field &field, const Wave &wave, int index, Random course = {});

/// On the field and still to come, but for those that others will leave behind.
int enemiesLeft(const State &state);

/// Replaces the state's waves by the next of endless play.
void planEndless(State &state);

} // namespace blaster
