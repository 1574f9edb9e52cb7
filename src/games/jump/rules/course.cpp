#include "games/jump/rules/course.h"

#include "core/ranges.h"
#include "games/jump/rules/block.h"

namespace jump {

int Plan::surfaces() const
{
    return int(blinks) + int(shrinkMs > 0) + int(crumbleMs > 0) + int(spring) + int(slide > 0)
        + int(bonus > 0);
}

bool Plan::isValid() const
{
    return within(gap, LeastGap, WidestGap) && within(size, 10, 120) && within(swing, -200, 200)
        && within(sway, -200, 200) && within(wind, -3, 3) && within(periodMs, 1000, 20'000)
        && within(shrinkMs, 0, 20'000) && within(crumbleMs, 0, 20'000) && within(slide, 0, 1)
        && within(gem, -1, 1) && within(marker, 0, 1) && within(world, 0, WorldCount)
        && surfaces() <= 1 && !(safe && rich) && (!wheel || (carries && swing != 0 && sway == 0))
        && std::ranges::contains(designs(), bonus, &Design::bonus);
}

bool Course::isValid() const
{
    // A fork is safe blocks, then rich ones, then a block where the two ways meet.
    Way before = Way::Both;
    for (const Plan &plan : blocks) {
        if (!plan.isValid() || (plan.way() != before && int(plan.way()) != (int(before) + 1) % 3))
            return false;
        before = plan.way();
    }
    return before == Way::Both && within(world, 1, WorldCount) && within(chaseMs, 0, 20'000)
        && within(seconds, 0, 3600) && within(vary, 0, 100) && within(spareAt, -1, 200);
}

} // namespace jump
