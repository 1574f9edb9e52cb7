#pragma once

#include "core/maths.h"

#include <algorithm>

inline constexpr float Pi = std::numbers::pi_v<float>;

constexpr float radians(float degrees)
{
    return degrees * (Pi / 180);
}
constexpr float degrees(float radians)
{
    return radians * (180 / Pi);
}

/// The same angle, from -Pi to Pi.
inline float wrapped(float angle)
{
    return std::remainder(angle, 2 * Pi);
}

/// `angle`, turned the shorter way towards `target` by no more than `most`.
inline float turnedTowards(float angle, float target, float most)
{
    return wrapped(angle + std::clamp(wrapped(target - angle), -most, most));
}

/// A point or a vector. As on screen, y grows downwards, so angles grow clockwise.
struct Vec2
{
    float x = 0;
    float y = 0;

    static constexpr Vec2 fromAngle(float angle)
    {
        const auto [cos, sin] = maths::cosSin(angle);
        return {cos, sin};
    }

    /// To and from the points of a GUI library, such as QPointF.
    static constexpr Vec2 of(const auto &point) { return {float(point.x()), float(point.y())}; }
    template <typename Point>
    constexpr Point to() const
    {
        return {x, y};
    }

    float angle() const { return maths::atan2(y, x); }
    constexpr float lengthSquared() const { return x * x + y * y; }
    float length() const { return std::sqrt(lengthSquared()); }

    /// The same direction with length 1. The zero vector stays zero.
    Vec2 unit() const
    {
        const float size = length();
        return size > 0 ? *this / size : Vec2{};
    }

    /// Turned a quarter clockwise.
    constexpr Vec2 perpendicular() const { return {-y, x}; }

    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2 &operator+=(Vec2 other) { return *this = *this + other; }
    constexpr bool operator==(const Vec2 &) const = default;

    void fields(this auto &self, auto field)
    {
        field("x", self.x);
        field("y", self.y);
    }
};

constexpr float dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
constexpr float cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, float t)
{
    return from + (to - from) * t;
}
inline float distance(Vec2 a, Vec2 b)
{
    return (a - b).length();
}
