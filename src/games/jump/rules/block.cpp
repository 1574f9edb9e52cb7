#include "games/jump/rules/block.h"

#include "core/ranges.h"
#include "games/jump/rules/tuning.h"

#include <algorithm>

namespace jump {

std::span<const Design> designs()
{
    using enum Shape;
    using enum EventId;
    static constexpr Design all[] = {
        {"slab", Box, 1},
        {"gift", Box, 1},
        {"die", Box, 1},
        {"parcel", Box, 1},
        {"books", Box, 1},
        {"cake", Cylinder, 2},
        {"drum", Cylinder, 2},
        {"stump", Cylinder, 3},
        {"clock", Cylinder, 1},
        {"pond", Cylinder, 0, tuning.pondBonus, PondPaid},
        {"cube", Box, 0, tuning.cubeBonus, CubePaid},
        {"pot", Cylinder, 0, tuning.potBonus, PotPaid},
        {"player", Box, 0, tuning.playerBonus, PlayerPaid},
        {"podium", Cylinder, 2},
        {"booth", Box, 2},
        {"turf", Box, 3},
        {"mesa", Cylinder, 3},
        {"crate", Box, 3},
        {"cabin", Box, 4},
        {"igloo", Cylinder, 4},
        {"crag", Box, 4},
        {"moon", Cylinder, 5},
        {"module", Box, 5},
        {"saucer", Cylinder, 5},
        {"cart", Box},
        {"raft", Cylinder},
        {"rubble", Box},
        {"spring", Cylinder},
        {"ice", Box},
        {"jelly", Cylinder},
        {"phantom", Box},
        {"goal", Cylinder},
        {"orbiter", Cylinder},
    };
    return all;
}

int designNamed(std::string_view name)
{
    return int(std::ranges::find(designs(), name, &Design::name) - designs().begin());
}

int designFor(const Plan &plan, int world, int before, Random &random)
{
    if (plan.bonus > 0)
        return int(std::ranges::find(designs(), plan.bonus, &Design::bonus) - designs().begin());
    const std::pair<bool, const char *> telling[] = {
        {plan.crumbleMs > 0, "rubble"}, {plan.spring, "spring"},
        {plan.slide > 0, "ice"},        {plan.shrinkMs > 0, "jelly"},
        {plan.blinks, "phantom"},       {plan.carries, world == WorldCount ? "orbiter" : "raft"},
        {plan.moves(), "cart"},
    };
    for (const auto &[applies, name] : telling) {
        if (applies)
            return designNamed(name);
    }
    int design = before;
    while (design == before || designs()[design].world != world)
        design = random.below(int(designs().size()));
    return design;
}

Block Block::after(float ms) const
{
    Block later = *this;
    later.clockMs += int(ms);
    return later;
}

Vec2 Block::place() const
{
    if (!plan.moves())
        return centre;
    const Vec2 turn = Vec2::fromAngle(2 * Pi * cycle());
    return centre + axis * (plan.swing * turn.y) + axis.perpendicular() * (plan.sway * turn.x);
}

float Block::radius() const
{
    if (plan.shrinkMs == 0)
        return halfSize;
    const float shrunk = std::min(1.0F, float(clockMs) / float(plan.shrinkMs));
    return halfSize * maths::lerp(1, tuning.shrunkShare, shrunk);
}

bool Block::isSolid() const
{
    return !hasCrumbled() && (!plan.blinks || cycle() < tuning.solidShare);
}

float Block::wind() const
{
    // A gust holds, and so does the lull, for long enough to jump in.
    const float force =
        plan.gusts ? std::clamp(0.5F + maths::sin(2 * Pi * cycle()), 0.0F, 1.0F) : 1;
    return float(plan.wind) * force;
}

float Block::missileOffset() const
{
    return tuning.missileRange * (1 - 2 * cycle());
}

float Block::outside(Vec2 point) const
{
    const Vec2 offset = point - place();
    if (look().shape == Shape::Cylinder)
        return offset.length() - radius();
    return std::max(std::abs(offset.x), std::abs(offset.y)) - radius();
}

Vec2 Block::outward(Vec2 point) const
{
    const Vec2 offset = point - place();
    if (look().shape == Shape::Cylinder)
        return offset.unit();
    return (std::abs(offset.x) > std::abs(offset.y) ? Vec2{offset.x, 0} : Vec2{0, offset.y}).unit();
}

bool Block::isBehind(Vec2 point) const
{
    return dot(outward(point), {1, 1}) < 0;
}

bool Block::isValid() const
{
    return within(centre, 1e5F) && within(halfSize, 1, 500) && within(axis, 1)
        && within(design, 0, int(designs().size()) - 1) && plan.isValid()
        && allTallies({clockMs, stoodMs});
}

} // namespace jump
