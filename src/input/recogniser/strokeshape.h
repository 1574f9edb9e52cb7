#pragma once

#include "core/vec2.h"

#include <array>
#include <optional>
#include <span>

/// A stroke with its place, size and speed taken out: equal segments, centred and scaled.
struct StrokeShape
{
    static constexpr int Segments = 32;
    using Row = std::array<float, Segments>;

    /// Nothing for a stroke that does not move.
    static std::optional<StrokeShape> of(std::span<const Vec2> points);

    /// The same figure, drawn the other way or, if it is closed, from another segment.
    StrokeShape redrawn(int start, bool backwards) const;

    /// How unlike two shapes are as pictures, whatever the order in which they were drawn.
    float pictureDistance(const StrokeShape &other) const;

    /// How unlike they are as movements, each allowed to run ahead of or behind the other.
    float movementDistance(const StrokeShape &other) const;

    /// The way of drawing this shape that best fits `other`.
    StrokeShape alignedTo(const StrokeShape &other) const;

    Row x, y;       ///< The middle of each segment.
    Row wayX, wayY; ///< Its direction.
    Row slantX,
        slantY; ///< Its direction with the angle doubled, and so the same either way along it.
    Row bend;   ///< How sharply the stroke turns there, from 0 to 2.
    bool closed;
};
