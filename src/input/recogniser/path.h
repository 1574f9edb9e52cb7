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

/// Evenly spaced, and without the hooks that a finger leaves where it lands and lifts: ends that
/// turn sharply away, each at most the share `longest` of the whole. Empty as for resampled().
Path unhooked(std::span<const Vec2> points, float longest);

/// The same, for hooks too short to be a side of the figure.
Path unhookedFigure(std::span<const Vec2> points);

/// A curve through two points or more.
Path splined(std::span<const Vec2> points);
