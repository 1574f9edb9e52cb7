#pragma once

#include "games/spells/rules/state.h"

namespace spells {

/// The waves of the state's chapter, with its lessons and its boss.
int waveCount(const State &state);

/// Which chapter's scene and ghosts are in play. Endless play goes through them all.
int sceneOf(const State &state);

/// The time allowed for each stroke.
int strokeMs(const State &state);

/// Lays out the next wave. Each ghost arrives only after there has been time to draw its queue and
/// those of all before it, so a wave can be beaten even if no stroke ever hits two.
void beginWave(State &state);

/// Sends a boss back to the edge, with a new queue if it has none.
void sendBack(const State &state, Ghost &boss);

std::vector<Symbol> randomQueue(Random &random, int length);

} // namespace spells
