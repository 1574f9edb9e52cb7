#include "games/jump/pose.h"

#include <algorithm>

namespace jump {
namespace {

constexpr float GlideMs = 500; // No longer than a flight, so a glide is never cut short.
constexpr float DropMs = 480;
constexpr float DropHeight = 150;
constexpr float DeepestSink = 24;

float share(float ms, float wholeMs)
{
    return std::clamp(ms / wholeMs, 0.0F, 1.0F);
}
float smooth(float t)
{
    return t * t * (3 - 2 * t);
}

/// From 1 to 0, swinging past 0 a few times.
float wobble(float t)
{
    return (1 - t) * (1 - t) * std::cos(3.5F * Pi * t);
}

Vec2 cameraOf(const State &state, float sinceArrivalMs)
{
    const Vec2 now = lerp(state.underfoot().centre, state.target().centre, 0.5F);
    if (state.blocks.size() < 3)
        return project(now);
    const Vec2 before =
        lerp(state.blocks[state.blocks.size() - 3].centre, state.underfoot().centre, 0.5F);
    return project(lerp(before, now, smooth(share(sinceArrivalMs, GlideMs))));
}

/// A quadratic Bézier whose middle point stands above the midpoint of the two ends.
Vec2 fly(const State &state, float ms, Pose &pose)
{
    const float t = share(ms, float(tuning.flightMs));
    const float length = distance(state.position, state.landing);
    const float middle = 2 * FlightHeight * std::clamp(length / 200, 0.5F, 1.0F);
    pose.height = 2 * t * (1 - t) * middle;
    pose.somersault = (pose.facesLeft ? -360.0F : 360.0F) * smooth(t);
    pose.squash = 1 + 0.18F * (1 - share(ms, 160));
    pose.sink = DeepestSink * 0.5F * wobble(t);
    return lerp(state.position, state.landing, t);
}

/// It tips over the edge if it caught one, drops to the ground and slides clear of the block.
Vec2 fall(const State &state, float ms, Pose &pose)
{
    const bool topples = state.phase == Phase::Toppling;
    const float drop = topples ? share(ms - 220, 280) : share(ms, 130);
    const float tip = topples ? share(ms, 480) : share(ms - 260, 300);
    pose.height = -BlockHeight * (topples ? drop * drop : drop);
    pose.rotation = std::copysign(90.0F, project(state.tilt).x) * tip * tip;
    pose.overBlock = false;

    const Vec2 ground =
        state.position + state.tilt * (topples ? 2 * tuning.footRadius * tip * tip : 0);
    const auto behindFigure = std::ranges::find_if(
        state.blocks, [&](const Block &block) { return block.isBehind(state.position); });
    pose.blocksInFront = drop > 0 ? int(behindFigure - state.blocks.begin()) : 0;
    return ground;
}

} // namespace

Vec2 project(Vec2 ground)
{
    static const Vec2 axis = Vec2{1, Slope}.unit();
    return {(ground.x - ground.y) * axis.x, -(ground.x + ground.y) * axis.y};
}

Pose poseOf(const State &state, float aheadMs)
{
    const float ms = float(state.phaseMs) + aheadMs;
    const float sinceArrivalMs = float(state.sinceArrivalMs) + aheadMs;
    Pose pose;
    pose.facesLeft = project(state.target().centre - state.underfoot().centre).x < 0;
    pose.camera = cameraOf(state, sinceArrivalMs);
    const float dropped = share(sinceArrivalMs, DropMs);
    pose.drop = DropHeight * (1 - dropped) * (1 - dropped)
        * std::abs(std::cos(2.5F * Pi * dropped * dropped));

    Vec2 ground = state.position;
    switch (state.phase) {
    case Phase::Standing:
        pose.squash = 1 - 0.22F * wobble(share(ms, 380));
        pose.sink = 0.3F * DeepestSink * wobble(share(ms, 380));
        if (state.underfoot().look().bonus > 0 && !state.bonusPaid)
            pose.waited = share(ms, float(tuning.bonusWaitMs));
        break;
    case Phase::Charging: {
        pose.charge = share(ms, float(tuning.longestChargeMs));
        // Quick at first, so that even a short hold is seen.
        const float effort = 1 - (1 - pose.charge) * (1 - pose.charge) * (1 - pose.charge);
        pose.squash = 1 - 0.5F * effort;
        pose.sink = DeepestSink * effort;
        pose.marker = project(state.landingAfter(ms));
        break;
    }
    case Phase::Flying:
        ground = fly(state, ms, pose);
        pose.overBlock =
            state.underfoot().outside(ground) <= 0 || state.target().outside(ground) <= 0;
        break;
    case Phase::Toppling:
    case Phase::Falling:
        ground = fall(state, ms, pose);
        break;
    }
    if (state.grounded())
        pose.height = -pose.sink;
    pose.position = project(ground);
    return pose;
}

} // namespace jump
