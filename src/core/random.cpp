#include "core/random.h"

std::uint32_t Random::next()
{
    // SplitMix64's constants, applied to the seed and the count of numbers drawn.
    std::uint64_t bits = (std::uint64_t(m_seed) << 32 | ++m_drawn) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return std::uint32_t((bits ^ bits >> 31) >> 32);
}

Random Random::branch(int part) const
{
    Random source(~m_seed);
    source.m_drawn = std::uint32_t(part);
    return Random(source.next());
}
