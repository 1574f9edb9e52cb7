#include "games/jump/rules/builder.h"

#include "games/jump/rules/endless.h"

namespace jump {
namespace {

Block setDown(const Plan &plan, const Block &from, Vec2 axis, int design)
{
    const Vec2 start = from.plan.carries ? from.centre : from.place();
    return {.centre = start + axis * (from.radius() + plan.gap + plan.size),
            .halfSize = plan.size,
            .design = design,
            .axis = axis,
            .plan = plan};
}

/// Drops the way that was not taken, up to where the two meet.
void keepWay(std::vector<Plan> &ahead, Way way)
{
    const auto meeting = std::ranges::find(ahead, Way::Both, &Plan::way);
    ahead.erase(std::remove_if(ahead.begin(), meeting,
                               [way](const Plan &plan) { return plan.way() != way; }),
                meeting);
}

} // namespace

std::vector<Plan> variedBlocks(const Course &course, const Random &random)
{
    std::vector<Plan> blocks = course.blocks;
    for (Plan &plan : blocks) {
        const float change = random.branch(-int(plan.gap))
                                 .between(-std::min(course.vary, plan.gap / 4), course.vary);
        plan.gap = std::clamp(plan.gap + change, Plan::LeastGap, Plan::WidestGap);
    }
    return blocks;
}

void addBlock(State &state)
{
    const Block from = state.blocks.back();
    const int number = state.arrivals + 1;
    if (from.plan.way() != Way::Both)
        keepWay(state.ahead, from.plan.way());
    if (state.ahead.empty())
        state.ahead = endlessStretch(state.random.branch(0), number, from.plan);

    Random random = state.random.branch(number);
    const Vec2 axis = random.chance(0.5F) ? Vec2{1, 0} : Vec2{0, 1};
    const Plan plan = state.ahead.front();
    state.ahead.erase(state.ahead.begin());
    const int world = state.worldOf(plan, number);
    const int design =
        state.facesGoal() ? designNamed("goal") : designFor(plan, world, from.design, random);
    state.blocks.push_back(setDown(plan, from, axis, design));
    if (std::ssize(state.blocks) > tuning.blocksKept)
        state.blocks.erase(state.blocks.begin());

    const auto rich = std::ranges::find(state.ahead, Way::Rich, &Plan::way);
    if (state.atFork() && rich != state.ahead.end()) {
        state.other =
            setDown(*rich, from, {axis.y, axis.x}, designFor(*rich, world, design, random));
        state.ahead.erase(rich);
    }
}

} // namespace jump
