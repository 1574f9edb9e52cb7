#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

/// The functions that C libraries each round in their own way, built here from the operations that
/// IEEE 754 fixes to the bit. Rules use these, so that a seed plays the same on every machine.
/// They work in doubles, and are within one unit in the last place of a float.
namespace maths {

namespace detail {

constexpr std::int64_t nearest(double x)
{
    return std::int64_t(x < 0 ? x - 0.5 : x + 0.5);
}

/// With the coefficients from the constant term up.
constexpr double polynomial(double x, double first, auto... rest)
{
    if constexpr (sizeof...(rest) == 0)
        return first;
    else
        return first + x * polynomial(x, rest...);
}

} // namespace detail

/// For angles up to a million radians.
constexpr std::pair<float, float> cosSin(float angle)
{
    constexpr double Quarter = std::numbers::pi / 2;
    const std::int64_t quarters = detail::nearest(angle * (1 / Quarter));
    const double x = angle - double(quarters) * Quarter;
    const auto sin =
        float(x * detail::polynomial(-x * x, 1, 1.0 / 6, 1.0 / 120, 1.0 / 5040, 1.0 / 362880));
    const auto cos = float(
        detail::polynomial(-x * x, 1, 1.0 / 2, 1.0 / 24, 1.0 / 720, 1.0 / 40320, 1.0 / 3628800));
    const auto [across, down] = (quarters & 1) == 0 ? std::pair(cos, sin) : std::pair(-sin, cos);
    return (quarters & 2) == 0 ? std::pair(across, down) : std::pair(-across, -down);
}

constexpr float cos(float angle)
{
    return cosSin(angle).first;
}
constexpr float sin(float angle)
{
    return cosSin(angle).second;
}

inline float atan2(float y, float x)
{
    using std::numbers::pi;
    const bool steep = std::abs(y) > std::abs(x);
    const double rise = std::abs(steep ? x : y);
    const double run = std::abs(steep ? y : x);
    if (run == 0)
        return 0;
    // The series is quick only for small slopes, so a larger one is measured from the diagonal.
    const bool nearDiagonal = rise > run * (std::numbers::sqrt2 - 1);
    const double t = nearDiagonal ? (rise - run) / (rise + run) : rise / run;
    const double octant = (nearDiagonal ? pi / 4 : 0)
        + t
            * detail::polynomial(-t * t, 1, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13,
                                 1.0 / 15, 1.0 / 17);
    const double quadrant = steep ? pi / 2 - octant : octant;
    return std::copysign(float(x < 0 ? pi - quadrant : quadrant), y);
}

/// For powers from -80 to 80.
inline float exp(float power)
{
    const std::int64_t doublings = detail::nearest(power * std::numbers::log2e);
    const double x = power - double(doublings) * std::numbers::ln2;
    return float(std::ldexp(detail::polynomial(x, 1, 1.0, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120,
                                               1.0 / 720, 1.0 / 5040, 1.0 / 40320),
                            int(doublings)));
}

/// For whole powers from 0.
constexpr float pow(float base, int power)
{
    double product = 1;
    for (; power > 0; --power)
        product *= base;
    return float(product);
}

constexpr float lerp(float from, float to, float t)
{
    return from + (to - from) * t;
}

} // namespace maths
