#pragma once

#include "core/vec2.h"

#include <span>
#include <vector>

/// A line through points, in their order.
using Path = std::vector<Vec2>;

float lengthOf(std::span<const Vec2> points);

/// `count` points, evenly spaced from end to end. Empty if the path does not move, or is not
/// finite.
Path resampled(std::span<const Vec2> points, int count);

/// Centred, and as large as fits in a square from -1 to 1.
Path fitted(Path path);

/// Stretched, then turned clockwise.
Path posed(Path path, Vec2 stretch, float tiltDegrees = 0);
