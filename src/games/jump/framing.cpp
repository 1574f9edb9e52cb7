#include "games/jump/framing.h"

#include "games/jump/pose.h"
#include "games/jump/rules/builder.h"

namespace jump {
namespace {

/// An endless course cannot be measured beforehand.
constexpr Vec2 EndlessSpan{600, 450};

Vec2 larger(Vec2 a, Vec2 b)
{
    return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

struct Bounds
{
    Vec2 low{1e9F, 1e9F};
    Vec2 high{-1e9F, -1e9F};

    void add(Vec2 point, Vec2 room)
    {
        low = {std::min(low.x, point.x - room.x), std::min(low.y, point.y - room.y)};
        high = larger(high, point + room);
    }

    /// With its track or its wheel, and a figure on top. `wide` is the share of its width to show.
    void add(const Block &block, float wide = 1)
    {
        const float travel = project({std::hypot(block.plan.swing, block.plan.sway), 0}).x;
        const float wheel = wheelRadius(block);
        const float across = travel + 1.75F * wide * block.halfSize;
        const float above = block.plan.wheel ? 2 * wheel + 110 : 90;
        add(project(block.centre), {across + 14, block.halfSize + 0.5F * (wheel > 0 ? 0 : travel)});
        add(project(block.centre) + Vec2{0, 1.6F * block.halfSize}, {});
        add(project(block.centre) - Vec2{0, above}, {});
    }

    Vec2 centre() const { return lerp(low, high, 0.5F); }
    Vec2 size() const { return high - low; }
};

Bounds boundsOf(const State &state)
{
    const Block &target = state.target();
    Bounds bounds;
    bounds.add(target);
    if (state.phase == Phase::Cheering)
        return bounds;
    Block from = state.underfoot();
    if (!from.plan.carries)
        from = {.centre = from.place(), .halfSize = from.halfSize};
    bounds.add(from, 0.6F);
    if (state.atFork())
        bounds.add(state.other, 0.3F);
    if (target.plan.wind < 0) {
        // The ring to aim for lies beyond the target, and moves with it.
        Block ring = target;
        ring.centre += target.axis * (-float(target.plan.wind) * tuning.windDrift);
        ring.halfSize = 16;
        bounds.add(ring);
    }
    if (target.plan.missile) {
        const Vec2 thrower{target.axis.y > 0 ? 160.0F : -160.0F, -150};
        bounds.add(project(target.lane()) + thrower, {66, 95});
    }
    if (state.phase == Phase::Flying || state.fallen()) {
        const Vec2 spot = state.fallen() ? state.position : state.landing;
        if (target.outside(spot) > 0 && state.underfoot().outside(spot) > 0)
            bounds.add(project(spot), {135, 70});
    }
    return bounds;
}

float surgeOf(const State &state)
{
    return 1 - float(state.leadMs) / float(tuning.longestLeadMs);
}

} // namespace

Vec2 spanFor(Course course)
{
    if (course.blocks.empty())
        return EndlessSpan;
    for (Plan &plan : course.blocks)
        plan.gap += course.vary;
    course.vary = 0;

    Vec2 span;
    for (const bool rich : {false, true}) {
        State state = Rules(course, 0).state();
        for (;; addBlock(state)) {
            if (rich && state.atFork())
                std::swap(state.target(), state.other);
            if (!state.underfoot().plan.spring)
                span = larger(span, boundsOf(state).size());
            if (state.facesGoal())
                break;
            ++state.arrivals;
        }
    }
    return span;
}

Vec2 Framing::span(float aheadMs) const
{
    return larger(m_usualSpan, filled(aheadMs));
}

void Framing::reset(const State &state)
{
    const Bounds bounds = boundsOf(state);
    m_centre = {bounds.centre()};
    m_filled = {bounds.size()};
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
    m_filled.towards(bounds.size());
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
