#pragma once

#include "games/blaster/looks.h"

namespace blaster {

/// All units but bosses and their parts, from enemies.svg.
void drawEnemies(Batch &batch, const Moment &moment);
void drawEnemy(Batch &batch, const Unit &unit, Vec2 position);

/// Bosses, the drone, and the ship facing `aim`, from figures.svg.
void drawFigures(Batch &batch, const Moment &moment, Vec2 aim);

} // namespace blaster
