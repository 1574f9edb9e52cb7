#pragma once

#include "games/arena/rules/state.h"
#include "render/batch.h"

#include <span>

/// The wall, and what helps a player to find their way.
namespace arena {

void drawWall(Batch &batch, const State &state);

/// Arrows to the goal, a feast and any giant out of view. They circle the `head`, where no thumb
/// and no figure hides them.
void drawPointers(Batch &batch, const State &state, Vec2 head, float sight);

/// The arena as a disc of radius 1. People drive the snakes with the indices `friends`.
void drawMap(Batch &batch, const State &state, Vec2 head, std::span<const int> friends);

} // namespace arena
