#pragma once

#include "games/blaster/rules/state.h"

namespace blaster {

/// Counts the waves down by a step, and announces the units of those that are due.
void runWaves(State &state);

/// Announces one repeat of a wave.
void announce(State &state, const Wave &wave, int index, Random course = {});

/// Announces the next wave of endless play.
void announceEndless(State &state);

} // namespace blaster
