#pragma once

#include "core/vec2.h"

#include <type_traits>

// For checking a restored state: numbers far outside play would overflow or never finish.

template <typename T>
constexpr bool within(T value, std::type_identity_t<T> low, std::type_identity_t<T> high)
{
    return value >= low && value <= high;
}

constexpr bool within(Vec2 point, float reach)
{
    return within(point.x, -reach, reach) && within(point.y, -reach, reach);
}

/// No score goes past this, so that none overflows.
inline constexpr int MostScore = 999'999'999;

/// Fit to be a score or a count of steps, with room to grow.
constexpr bool isTally(int count)
{
    return within(count, 0, 1'000'000'000);
}

constexpr bool allTallies(std::initializer_list<int> counts)
{
    return std::ranges::all_of(counts, isTally);
}
