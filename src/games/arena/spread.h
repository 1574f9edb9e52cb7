#pragma once

#include "games/arena/rules/state.h"
#include "render/batch.h"

/// What there is to eat or to reach.
namespace arena {

void drawFood(Batch &batch, const Food &food, Vec2 position, float scale, int step);

/// A feast, and the place of a task that has a progress to show or a fang to give.
void drawSites(Batch &batch, const State &state);

} // namespace arena
