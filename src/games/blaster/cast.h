#pragma once

#include "games/blaster/looks.h"

namespace blaster {

/// All units but bosses and hazards, from enemies.svg.
void drawEnemies(Batch &batch, const Moment &moment);
void drawEnemy(Batch &batch, const Unit &unit, Vec2 position);

/// Hostile shots, mines, barbs, the drone, and the ship facing `aim`, from figures.svg.
void drawFigures(Batch &batch, const Moment &moment, Vec2 aim);

} // namespace blaster
