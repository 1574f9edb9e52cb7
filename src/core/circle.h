#pragma once

#include "core/vec2.h"

#include <vector>

struct Circle
{
    Vec2 centre;
    float radius = 0;
};

/// The smallest circle that holds all the points, in expected linear time.
Circle enclosingCircle(std::vector<Vec2> points);
