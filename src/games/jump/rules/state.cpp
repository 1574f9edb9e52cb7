#include "games/jump/rules/state.h"

#include "core/ranges.h"
#include "games/jump/rules/endless.h"

namespace jump {

int State::worldOf(const Plan &plan, int number) const
{
    if (plan.world > 0)
        return plan.world;
    return length > 0 ? firstWorld : worldAt(number);
}

bool State::atFork() const
{
    return underfoot().plan.way() == Way::Both && target().plan.way() != Way::Both;
}

float State::power() const
{
    return tuning.unitsPerSecond * (underfoot().plan.spring ? tuning.springFactor : 1);
}

Vec2 State::landingAfter(float heldMs) const
{
    const float reach = std::clamp(heldMs, 0.0F, float(tuning.longestChargeMs)) / 1000 * power();
    const float drift =
        target().wind() * tuning.windDrift * std::min(1.0F, reach / tuning.leastWindyJump);
    return position + (target().centre - position).unit() * (reach + drift);
}

bool State::isValid() const
{
    return within(int(blocks.size()), 2, tuning.blocksKept)
        && std::ranges::all_of(blocks, &Block::isValid) && other.isValid()
        && std::ranges::all_of(ahead, &Plan::isValid) && within(firstWorld, 1, WorldCount)
        && isTally(arrivals) && arrivals >= std::ssize(blocks) - 2 && phase <= Phase::Cheering
        && miss <= Miss::Struck && within(position, 1e5F) && within(landing, 1e5F)
        && within(tilt, 2) && within(spareAt, -1, 200)
        && allTallies({length, sinceArrivalMs, phaseMs, earlyMs, streak, centres, gems, bonuses,
                       falls, score, elapsedMs, timeLeftMs, chaseMs, leadMs});
}

} // namespace jump
