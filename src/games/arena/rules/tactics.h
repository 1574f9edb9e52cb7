#pragma once

#include "games/arena/rules/world.h"

/// What a snake might do if the way were clear. Bots and the five players choose among these.
namespace arena {

Command wander(const Snake &snake, int step, int index);

/// To the most appealing food within `scent`, with a boost if there is a heap of remains.
std::optional<Command> forage(const World &world, const Snake &snake, float scent);

/// Cuts off or encircles a snake that is near, if it is placed to.
std::optional<Command> attack(const Snake &snake, const Snake &prey);

/// From anywhere: draws level with prey that was seen `late` seconds ago, and crosses its path.
Command stalk(const Snake &snake, const Snake &prey, float late = 0);

/// Round `centre`: clockwise for a positive `sense`, and for 0 the way the snake already turns.
Command orbit(const Snake &snake, Vec2 centre, float radius, float sense = 0);

} // namespace arena
