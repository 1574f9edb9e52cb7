#pragma once

#include "games/spells/rules/state.h"

namespace spells {

/// Which chapter's scene and boss are in play. Endless play goes through them all.
int sceneOf(const State &state);

/// A stage without a script ends with its first boss.
bool isLastWave(const State &state);

void beginWave(State &state);

} // namespace spells
