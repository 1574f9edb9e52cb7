#pragma once

#include "games/blaster/fabric.h"
#include "games/blaster/looks.h"

namespace blaster {

/// In plain boxes.
void drawFloor(Batch &batch, const Moment &moment);

/// The grid, walls, wells, streams and lasers, from ground.svg.
void drawTerrain(Batch &batch, const Moment &moment, const Fabric &fabric);

/// Where a line from `from` along the unit vector `way` leaves the floor or meets a wall.
Vec2 endOfLine(const Field &field, Vec2 from, Vec2 way, float most);

} // namespace blaster
