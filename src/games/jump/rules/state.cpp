#include "games/jump/rules/state.h"

#include "core/ranges.h"

namespace jump {

Vec2 State::landingAfter(float heldMs) const
{
    const float seconds = std::clamp(heldMs, 0.0F, float(tuning.longestChargeMs)) / 1000;
    return position + (target().centre - position).unit() * (seconds * tuning.unitsPerSecond);
}

bool State::isValid() const
{
    const auto isValidEntry = [](const Block &block) {
        return within(block.centre, 1e5F) && within(block.halfSize, 1, 500)
            && within(block.design, 0, int(designs().size()) - 1);
    };
    return within(int(blocks.size()), 2, tuning.blocksKept)
        && std::ranges::all_of(blocks, isValidEntry) && isTally(arrivals)
        && arrivals >= std::ssize(blocks) - 2 && phase <= Phase::Falling && within(position, 1e5F)
        && within(landing, 1e5F) && within(tilt, 2)
        && allTallies({sinceArrivalMs, phaseMs, earlyMs, streak, centres, score, timeLeftMs});
}

} // namespace jump
