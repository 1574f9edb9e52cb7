#include "games/jump/framing.h"

#include "games/jump/pose.h"

namespace jump {
namespace {

struct Bounds
{
    Vec2 low{1e9F, 1e9F};
    Vec2 high{-1e9F, -1e9F};

    void add(Vec2 point, Vec2 room)
    {
        low = {std::min(low.x, point.x - room.x), std::min(low.y, point.y - room.y)};
        high = {std::max(high.x, point.x + room.x), std::max(high.y, point.y + room.y)};
    }

    /// With its track or its wheel, and a figure on top. `wide` is the share of its width to show.
    void add(const Block &block, float wide = 1)
    {
        const float travel = std::max(std::abs(block.plan.swing), std::abs(block.plan.sway));
        const float wheel = wheelRadius(block);
        const float across = (block.plan.wheel ? wheel : travel) + 1.75F * wide * block.halfSize;
        const float above = block.plan.wheel ? 2 * wheel + 110 : 90;
        add(project(block.centre), {across + 22, block.halfSize + 0.5F * (wheel > 0 ? 0 : travel)});
        add(project(block.centre) + Vec2{0, 1.6F * block.halfSize}, {});
        add(project(block.centre) - Vec2{0, above}, {});
    }

    Vec2 centre() const { return lerp(low, high, 0.5F); }
};

Bounds boundsOf(const State &state)
{
    const Block &target = state.target();
    Bounds bounds;
    bounds.add(target);
    if (state.phase == Phase::Cheering)
        return bounds;
    bounds.add(state.underfoot(), 0.6F);
    if (state.atFork())
        bounds.add(state.other);
    if (target.plan.missile) {
        const Vec2 thrower{target.axis.y > 0 ? 160.0F : -160.0F, -150};
        bounds.add(project(target.lane()) + thrower, {66, 95});
    }
    if (state.phase == Phase::Flying || state.fallen()) {
        const Vec2 spot = state.fallen() ? state.position : state.landing;
        if (target.outside(spot) > 0 && state.underfoot().outside(spot) > 0)
            bounds.add(project(spot), {135, 70});
    }
    // The view widens more slowly than the jump lengthens, so a longer jump always looks longer.
    bounds.add(bounds.centre(), {140 + 0.22F * std::abs(project(target.centre).x), 0});
    return bounds;
}

float surgeOf(const State &state)
{
    return 1 - float(state.leadMs) / float(tuning.longestLeadMs);
}

} // namespace

void Framing::reset(const State &state)
{
    const Bounds bounds = boundsOf(state);
    m_centre = {bounds.centre()};
    m_span = {bounds.high - bounds.low};
    m_surge = surgeOf(state);
    m_targetNumber = state.targetNumber();
}

void Framing::follow(const State &state)
{
    // The origin has moved on, from the block that is now the third from the end.
    if (std::exchange(m_targetNumber, state.targetNumber()) != state.targetNumber())
        m_centre.value += project(state.blocks.rbegin()[2].centre);
    const Bounds bounds = boundsOf(state);
    m_centre.towards(bounds.centre());
    m_span.towards(bounds.high - bounds.low);
    // It comes on exactly, and falls back gently after a landing.
    m_surge = std::max(surgeOf(state), maths::lerp(m_surge, surgeOf(state), 0.02F));
}

void Framing::Glide::towards(Vec2 wanted)
{
    constexpr float Rate = 0.011F; // Per millisecond: it has all but arrived in half a second.
    perMs += ((wanted - value) * Rate - perMs * 2) * (Rate * float(tuning.stepMs));
    value = after(float(tuning.stepMs));
}

} // namespace jump
