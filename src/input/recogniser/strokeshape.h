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
    /// The same by half as many segments, and so in a quarter of the time.
    float sketchDistance(const StrokeShape &other) const;

    /// How unlike they are as movements, each allowed to run ahead of or behind the other.
    float movementDistance(const StrokeShape &other) const;

    /// The way of drawing this shape that best fits `other`.
    StrokeShape alignedTo(const StrokeShape &other) const;

    Row x, y;       ///< The middle of each segment.
    Row wayX, wayY; ///< Its direction.
    Row bend;       ///< How sharply the stroke turns there, from 0 to 2.
    bool closed;

private:
    /// Segments in any order.
    template <int Size>
    struct Picture
    {
        static Picture of(std::span<const Vec2> outline);
        float distanceTo(const Picture &other) const;

        std::array<float, Size> x, y;
        /// The direction with its angle doubled, and so the same either way along the segment.
        std::array<float, Size> slantX, slantY;
    };

    Picture<Segments> picture;
    Picture<Segments / 2> sketch;
};
