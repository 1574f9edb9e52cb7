#pragma once

#include "input/recogniser/path.h"

/// The straight line that a stroke comes nearest to being, with or without its hooks.
struct Line
{
    /// Points are in device-independent pixels.
    static Line of(std::span<const Vec2> points);

    bool isStraight() const { return crookedness <= 1; }
    /// From 0 to 90.
    float degreesFrom(const Line &other) const
    {
        return std::abs(std::remainder(slope - other.slope, 180.0F));
    }

    float slope = 0;       ///< In degrees, clockwise from the right.
    float crookedness = 0; ///< By its bow, its wiggles or its hooks, whichever is worst. At 1 it
                           ///< stops being a line.
};
