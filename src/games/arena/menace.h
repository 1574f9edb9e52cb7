#pragma once

#include "games/arena/rules/state.h"
#include "render/batch.h"

/// Giants and the nemesis.
namespace arena {

/// Whether it is about to lunge, or does.
bool isLunging(const State &state, const Snake &snake);

/// Under the snakes: the tremor before one breaks out, and the lane of a lunge.
void drawWarnings(Batch &batch, const State &state);

/// Over them, with the pictures of qml/games/arena/art/faces.svg.
void drawMonstrousFace(Batch &batch, const State &state, const Snake &snake, Vec2 head);

} // namespace arena
