#include "games/jump/pose.h"

#include <algorithm>

namespace jump {
namespace {

constexpr float DropMs = 480;
constexpr float WheelLeavesMs = 150; ///< The next waits for this, since it may take the same place.
constexpr float DropHeight = 150;
constexpr float DeepestSink = 24;
constexpr float BounceAtMs = 520; ///< Into a fall, if there is a net.
constexpr float TeeterRoom = 9;   ///< A landing this near to an edge is unsteady.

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

float dropOf(float sinceArrivalMs)
{
    const float dropped = share(sinceArrivalMs, DropMs);
    return DropHeight * (1 - dropped) * (1 - dropped)
        * std::abs(std::cos(2.5F * Pi * dropped * dropped));
}

/// A car only swings along the ground. This is the height that makes a circle of that on the
/// screen.
float liftOf(const Block &block)
{
    if (!block.plan.wheel)
        return 0;
    return project(block.place() - block.centre).y
        + wheelRadius(block) * (1 - std::cos(2 * Pi * block.cycle()));
}

float liftAt(const State &state, Vec2 ground, float aheadMs)
{
    const float ms = state.targetRuns() ? aheadMs : 0;
    const Block from = state.underfoot().after(ms);
    const Block to = state.target().after(ms);
    const float left = std::max(0.0F, from.outside(ground));
    const float gap = distance(from.place(), to.place()) - from.radius() - to.radius();
    return maths::lerp(liftOf(from), liftOf(to), share(left, std::max(1.0F, gap)));
}

BlockPose standing(const State &state, const Block &block, int age)
{
    const Plan &plan = block.plan;
    const Vec2 across{block.axis.y, block.axis.x};
    return {.design = block.design,
            .number = state.targetNumber() - age,
            .world = state.worldOf(plan, state.targetNumber() - age),
            .age = age,
            .centre = project(block.place()) - Vec2{0, liftOf(block)},
            .home = project(block.centre),
            .track = block.axis * std::abs(plan.swing) + across * std::abs(plan.sway),
            .wheel = wheelRadius(block),
            .halfSize = block.radius(),
            .fullSize = block.halfSize,
            .scenic = plan.way() == Way::Both,
            .gem = project(block.gemPlace() - block.place())};
}

float veilOf(const State &state, float aheadMs)
{
    const float ms = float(state.phaseMs) + aheadMs;
    if (!state.target().plan.veiled)
        return 0;
    if (state.phase == Phase::Flying)
        return share(float(tuning.flightMs) - ms, 200);
    return state.phase == Phase::Charging ? share(ms, 220) : 0;
}

/// On a jump that is not guided it fades out on the way, and leaves the rest to the player.
float markerShown(const State &state, Vec2 marker)
{
    if (state.isGuided())
        return 1;
    const float way =
        distance(state.position, marker) / distance(state.position, state.target().centre);
    return share(state.target().plan.marker - way, 0.2F);
}

/// It reaches past the target, and is pulled out to wherever the figure comes down.
float netLength(const State &state, float ms)
{
    const Block &block = state.target();
    const float usual = block.centre.length() + block.halfSize + std::abs(block.plan.swing) + 60;
    if (state.phase != Phase::Flying && !state.fallen())
        return usual;
    const float needed = (state.fallen() ? state.position : state.landing).length() + 70;
    const float pulled = state.fallen() ? 1 : smooth(share(ms, float(tuning.flightMs)));
    return maths::lerp(usual, std::max(usual, needed), pulled);
}

/// One that is still to be reached: it drops in, and it may blink.
BlockPose awaited(const State &state, const Block &stepped, float aheadMs)
{
    const Block block = stepped.after(state.targetRuns() ? aheadMs : 0);
    BlockPose pose = standing(state, block, 0);
    const float delayMs = block.plan.wheel ? WheelLeavesMs : 0;
    pose.drop = dropOf(float(state.sinceArrivalMs) + aheadMs - delayMs);
    pose.presence = block.isSolid() ? share(DropHeight - pose.drop, 50) : 0;
    pose.presence *= 1 - veilOf(state, aheadMs);
    if (block.plan.blinks && state.phase != Phase::Cheering) {
        const float solid = tuning.solidShare;
        pose.strain = block.isSolid() ? block.cycle() / solid : (1 - block.cycle()) / (1 - solid);
    }
    return pose;
}

void sinkAway(BlockPose &pose, float ms, float wholeMs = 450)
{
    const float gone = share(ms, wholeMs);
    pose.drop = -DropHeight * gone * gone;
    pose.presence = 1 - gone;
}

/// A quadratic Bézier whose middle point stands above the midpoint of the two ends.
Vec2 fly(const State &state, float ms, Pose &pose)
{
    const float t = share(ms, float(tuning.flightMs));
    const float length = distance(state.position, state.landing);
    const float middle = 2 * FlightHeight * std::clamp(length / 200, 0.5F, 1.0F)
        * (state.underfoot().plan.spring ? 1.4F : 1);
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
    if (state.miss == Miss::Caught) {
        const float swept = share(ms, 500);
        pose.rotation = 450 * swept;
        pose.height = 400 * swept * (1 - swept);
        return state.position;
    }
    if (state.miss == Miss::Struck) {
        const float down = share(ms, BounceAtMs);
        pose.rotation = 450 * down;
        pose.height = maths::lerp(FlightHeight, -BlockHeight, down * down);
        pose.overBlock = false;
        return state.position;
    }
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

/// Out of the net, and back to the block that it left.
Vec2 bounce(const State &state, float ms, Pose &pose)
{
    const float t = share(ms - BounceAtMs, float(tuning.fallMs) - BounceAtMs);
    const Vec2 caught = fall(state, BounceAtMs, pose);
    pose.height = pose.height * (1 - t) + 4 * t * (1 - t) * FlightHeight;
    pose.rotation *= 1 - smooth(t);
    pose.blocksInFront = t < 0.15F ? pose.blocksInFront : 0;
    return lerp(caught, state.underfoot().place(), t);
}

/// Two hops, and a high one with a double somersault.
void cheer(float ms, Pose &pose)
{
    const float hops = share(ms, 700);
    const float leap = share(ms - 700, 800);
    pose.height = 60 * std::abs(std::sin(2 * Pi * hops)) + 4 * leap * (1 - leap) * FlightHeight;
    pose.somersault = 720 * smooth(leap);
    pose.squash = 1 - (leap < 1 ? 0 : 0.3F * wobble(share(ms - 1500, 380)));
}

} // namespace

Vec2 project(Vec2 ground)
{
    static const Vec2 axis = Vec2{1, Slope}.unit();
    return {(ground.x - ground.y) * axis.x, -(ground.x + ground.y) * axis.y};
}

Vec2 onScreen(const State &state, Vec2 ground, float aheadMs)
{
    return project(ground) - Vec2{0, liftAt(state, ground, aheadMs)};
}

Vec2 missMark(const State &state)
{
    constexpr float Clearance = 36;
    const float fromTarget = state.target().outside(state.position);
    const float fromStart = state.underfoot().outside(state.position);
    const float outside = std::min(fromTarget, fromStart);
    const float wanted = std::min(Clearance, (fromTarget + fromStart) / 2);
    const float push = outside > 0 ? std::max(0.0F, wanted - outside) : 0;
    return onScreen(state, state.position + state.tilt * push);
}

float wheelRadius(const Block &block)
{
    return block.plan.wheel ? project({std::abs(block.plan.swing), 0}).x : 0;
}

Pose poseOf(const State &state, float aheadMs)
{
    const float ms = float(state.phaseMs) + aheadMs;
    Pose pose;
    pose.facesLeft = project(state.target().centre - state.underfoot().centre).x < 0;
    pose.wind = state.target().wind();
    pose.entrance = share(float(state.sinceArrivalMs) + aheadMs, DropMs / 2);
    pose.veil = veilOf(state, aheadMs);
    if (const Block &block = state.target(); state.phase != Phase::Cheering) {
        pose.netLength = state.hasNet() ? netLength(state, ms) : 0;
        pose.netWidth = 2 * (block.halfSize + std::abs(block.plan.sway)) + 90;
        pose.upwind = project(block.place() - block.axis * (pose.wind * tuning.windDrift));
        pose.lane = project(block.lane());
        pose.missile =
            block.plan.missile ? block.after(state.targetRuns() ? aheadMs : 0).cycle() : -1;
    }

    Vec2 ground = state.position;
    if (state.grounded() && state.underfoot().plan.carries)
        ground += state.underfoot().after(aheadMs).place() - state.underfoot().place();
    switch (state.phase) {
    case Phase::Standing:
        pose.squash = 1 - 0.22F * wobble(share(ms, 380));
        pose.sink = 0.3F * DeepestSink * wobble(share(ms, 380));
        if (state.underfoot().outside(state.position) > -TeeterRoom) {
            const float lean = project(state.underfoot().outward(state.position)).x;
            pose.rotation = std::copysign(30.0F, lean) * wobble(share(ms, 900));
        }
        if (state.underfoot().look().bonus > 0 && !state.bonusPaid)
            pose.waited = share(ms, float(tuning.bonusWaitMs));
        break;
    case Phase::Charging: {
        pose.charge = share(ms, float(tuning.longestChargeMs));
        // Quick at first, so that even a short hold is seen.
        const float effort = 1 - (1 - pose.charge) * (1 - pose.charge) * (1 - pose.charge);
        pose.squash = 1 - 0.5F * effort;
        pose.sink = DeepestSink * effort;
        pose.marker = onScreen(state, state.landingAfter(ms), aheadMs);
        pose.markerShown = markerShown(state, state.landingAfter(ms));
        break;
    }
    case Phase::Flying:
        ground = fly(state, ms, pose);
        pose.overBlock =
            state.underfoot().outside(ground) <= 0 || state.target().outside(ground) <= 0;
        break;
    case Phase::Toppling:
    case Phase::Falling:
        ground =
            state.hasNet() && ms > BounceAtMs ? bounce(state, ms, pose) : fall(state, ms, pose);
        break;
    case Phase::Sliding: {
        const float left = 1 - share(ms, float(tuning.slideMs));
        ground = lerp(state.landing, state.position, left * left);
        pose.rotation = (pose.facesLeft ? 22.0F : -22.0F) * std::sin(Pi * left);
        break;
    }
    case Phase::Cheering:
        cheer(ms, pose);
        break;
    }
    if (state.grounded())
        pose.height = -pose.sink;
    pose.position = onScreen(state, ground, aheadMs);
    if (state.fallen()) {
        const float down = share(ms, 400);
        const float back =
            state.hasNet() ? share(ms - BounceAtMs, float(tuning.fallMs) - BounceAtMs) : 0;
        pose.position = lerp(pose.position, project(ground), down * down - back);
    }
    return pose;
}

BlockPose blockPoseOf(const State &state, int age, float aheadMs)
{
    if (age >= std::ssize(state.blocks))
        return {.age = age};
    const Block &block = state.blocks[state.blocks.size() - 1 - age];
    if (age == 0)
        return awaited(state, block, aheadMs);

    const bool runs = age == 1 && block.plan.carries && state.targetRuns();
    BlockPose pose = standing(state, block.after(runs ? aheadMs : 0), age);
    pose.scenic &= age > 1 || !state.isGuided();
    if (block.plan.crumbleMs > 0) {
        pose.strain = share(float(block.stoodMs), float(block.plan.crumbleMs));
        sinkAway(pose, float(block.stoodMs - block.plan.crumbleMs) + aheadMs);
    }
    // A wheel that is left behind would stand in front of the next jump.
    if (block.plan.wheel && age > 1)
        sinkAway(pose, age == 2 ? float(state.sinceArrivalMs) + aheadMs : 1000, WheelLeavesMs);
    return pose;
}

BlockPose otherPoseOf(const State &state, float aheadMs)
{
    if (state.atFork())
        return awaited(state, state.other, aheadMs);
    if (state.other.centre == Vec2{})
        return {};
    BlockPose pose = standing(state, state.other, 0);
    sinkAway(pose, float(state.sinceArrivalMs) + aheadMs);
    return pose;
}

} // namespace jump
