#include "games/jump/rules/block.h"

#include "games/jump/rules/tuning.h"

#include <algorithm>

namespace jump {

std::span<const Design> designs()
{
    using enum Shape;
    using enum EventId;
    static constexpr Design all[] = {
        {"slab", Box},
        {"gift", Box},
        {"die", Box},
        {"parcel", Box},
        {"books", Box},
        {"cake", Cylinder},
        {"drum", Cylinder},
        {"stump", Cylinder},
        {"clock", Cylinder},
        {"pond", Cylinder, tuning.pondBonus, PondPaid},
        {"cube", Box, tuning.cubeBonus, CubePaid},
        {"pot", Cylinder, tuning.potBonus, PotPaid},
        {"player", Box, tuning.playerBonus, PlayerPaid},
    };
    return all;
}

float Block::outside(Vec2 point) const
{
    const Vec2 offset = point - centre;
    if (look().shape == Shape::Cylinder)
        return offset.length() - halfSize;
    return std::max(std::abs(offset.x), std::abs(offset.y)) - halfSize;
}

Vec2 Block::outward(Vec2 point) const
{
    const Vec2 offset = point - centre;
    if (look().shape == Shape::Cylinder)
        return offset.unit();
    return (std::abs(offset.x) > std::abs(offset.y) ? Vec2{offset.x, 0} : Vec2{0, offset.y}).unit();
}

bool Block::isBehind(Vec2 point) const
{
    return dot(outward(point), {1, 1}) < 0;
}

} // namespace jump
