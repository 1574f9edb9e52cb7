#pragma once

#include "games/arena/rules/state.h"
#include "render/batch.h"

namespace arena {

/// What lies under the snakes in a stage: its scenery, currents and hazards, and the places of its
/// task. It uses the pictures of qml/games/arena/art/terrain.svg.
void drawTerrain(Batch &batch, const State &state);

} // namespace arena
