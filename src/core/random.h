#pragma once

#include <cstdint>

/// A seeded generator that gives the same numbers with every standard library, which the std::
/// distributions do not promise. It hashes a counter, so its whole state is two plain integers.
///
/// Draw once in a statement: compilers differ in the order in which they evaluate operands.
class Random
{
public:
    Random() = default;
    explicit Random(std::uint32_t seed)
        : m_seed(seed)
    { }

    std::uint32_t next();

    /// A stream of its own for one part of the course, such as the nth wave. It follows from the
    /// seed and `part` alone, so nothing that a player does can shift it.
    Random branch(int part) const;

    /// A whole number from 0 up to, but not including, `count`.
    int below(int count) { return int((std::uint64_t(next()) * std::uint64_t(count)) >> 32); }

    /// A number from `low` up to `high`.
    float between(float low, float high)
    {
        return low + (high - low) * (float(next() >> 8) * 0x1p-24F);
    }

    bool chance(float probability) { return between(0, 1) < probability; }

    bool operator==(const Random &) const = default;

    void fields(this auto &self, auto field)
    {
        field("seed", self.m_seed);
        field("drawn", self.m_drawn);
    }

private:
    std::uint32_t m_seed = 0;
    std::uint32_t m_drawn = 0;
};
