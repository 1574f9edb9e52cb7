#include "games/jump/rules/endless.h"

#include "games/jump/rules/tuning.h"

#include <algorithm>
#include <array>

namespace jump {
namespace {

using maths::lerp;

struct Twist
{
    int firstAt; ///< The block that brings it in, which also gives it a home world.
    /// `sign` is 1 or -1, by chance.
    void (*apply)(Plan &plan, float hardness, int sign);
};

void blow(Plan &plan, float hardness, int sign)
{
    plan.wind = sign * (1 + int(plan.gap * (1 + hardness)) % 3);
}

void swing(Plan &plan, float hardness, int sign)
{
    plan.swing = float(sign) * lerp(40, 75, hardness);
}

constexpr Twist Twists[] = {
    {9, [](Plan &plan, float, int) { plan.spring = true; }},
    {16, swing},
    {20, [](Plan &plan, float hard, int sign) { plan.sway = float(sign) * lerp(60, 110, hard); }},
    {27,
     [](Plan &plan, float hardness, int sign) {
         swing(plan, hardness, sign);
         plan.carries = true;
     }},
    {31, blow},
    {35, [](Plan &plan, float hard, int) { plan.crumbleMs = int(lerp(3000, 1900, hard)); }},
    {41,
     [](Plan &plan, float, int sign) {
         plan.wind = 3 * sign;
         plan.gusts = true;
     }},
    {46, [](Plan &plan, float, int) { plan.slide = 0.55F; }},
    {51,
     [](Plan &plan, float hardness, int) {
         plan.size *= 1.25F;
         plan.shrinkMs = int(lerp(6000, 3000, hardness));
     }},
    {61, [](Plan &plan, float, int) { plan.blinks = true; }},
};

/// A fork takes this block of each world after the first, and the next.
constexpr int ForkAt = 8;

const Twist *twistBroughtInAt(int number)
{
    const auto *twist = std::ranges::find(Twists, number, &Twist::firstAt);
    return twist == std::end(Twists) ? nullptr : twist;
}

/// Any that has been brought in, though more often one that is at home here.
const Twist &pickTwist(Random &random, int number)
{
    const auto known = int(std::ranges::count_if(
        Twists, [number](const Twist &twist) { return twist.firstAt < number; }));
    const Twist *twist = nullptr;
    for (int tries = 0; tries < 4 && (!twist || worldAt(twist->firstAt) != worldAt(number));
         ++tries)
        twist = &Twists[random.below(known)];
    return *twist;
}

/// Each three gaps hold a near, a middling and a far one, so that no one hold serves for long.
float bandOf(const Random &course, int number)
{
    if (number < 3)
        return 1;
    Random random = course.branch(-(number / 3));
    const int first = random.below(3);
    return float((first + (number % 3) * (1 + random.below(2))) % 3);
}

void addTwists(Plan &plan, Random &random, int number, float hardness, const Plan &before)
{
    const float second = number > WorldCount * tuning.blocksPerWorld ? hardness : 0;
    for (const float chance : {lerp(tuning.firstTwistChance, 1, hardness), second}) {
        if (!random.chance(chance))
            return;
        Plan twisted = plan;
        const Twist &twist = pickTwist(random, number);
        twist.apply(twisted, hardness, random.chance(0.5F) ? 1 : -1);
        // There is no waiting on a block that crumbles, and one moving thing is enough to watch.
        const bool unfair = twisted.needsTiming() && (before.crumbleMs > 0 || before.carries);
        const bool twoClocks = int(twisted.moves()) + int(twisted.blinks) + int(twisted.gusts) > 1;
        if (twisted.surfaces() <= 1 && !unfair && !twoClocks)
            plan = twisted;
    }
}

/// Wide enough that moving blocks never touch, and that a spring or a tail wind leaves a real hold.
float roomyGap(const Plan &plan, const Plan &before)
{
    const float travel = std::abs(plan.swing)
        + (before.carries ? std::abs(before.swing) + std::abs(before.sway) : 0);
    return std::max(plan.gap + std::abs(plan.swing) / 2, travel + tuning.leastGap / 2)
        + (before.spring ? tuning.gapBand : 0) + float(std::max(0, plan.wind)) * tuning.windDrift;
}

std::vector<Plan> forkFrom(const Plan &plan)
{
    const float wide = plan.size * 1.15F;
    const float narrow = plan.size * 0.8F;
    return {{.gap = 90, .size = wide, .safe = true},
            {.gap = plan.gap, .size = wide, .safe = true},
            {.gap = 150, .size = narrow, .gem = 0.55F, .rich = true},
            {.gap = plan.gap, .size = narrow, .gem = -0.55F, .rich = true}};
}

} // namespace

int worldAt(int number)
{
    return 1 + std::max(0, number - 1) / tuning.blocksPerWorld % WorldCount;
}

std::vector<Plan> endlessStretch(const Random &course, int number, const Plan &before)
{
    Random random = course.branch(number);
    const float hardness = float(number - 1) / float(number - 1 + tuning.halfHardAtBlock);
    Plan plan;
    plan.size =
        lerp(tuning.firstHalfSize, tuning.leastHalfSize, hardness * random.between(0.7F, 1));
    plan.gap =
        tuning.leastGap + tuning.gapBand * (bandOf(course, number) + random.between(0, 0.5F));
    plan.periodMs = int(lerp(4200, 2400, hardness));

    const auto isFork = [](int at) {
        return at > tuning.blocksPerWorld && at % tuning.blocksPerWorld == ForkAt;
    };
    if (isFork(number))
        return forkFrom(plan);

    if (const Twist *twist = twistBroughtInAt(number)) {
        twist->apply(plan, hardness, 1);
        plan.guided = true;
    } else if (twistBroughtInAt(number - 1)) {
        // Some twists tell only on the jump away.
        plan.guided = before.spring || before.carries || before.crumbleMs > 0;
    } else if (number > Twists[0].firstAt && !twistBroughtInAt(number + 1) && !isFork(number + 1)) {
        addTwists(plan, random, number, hardness, before);
    }

    const bool plain = plan.surfaces() == 0 && !plan.moves();
    if (number > tuning.firstSpecialAfter && plain) {
        const int bonus = std::array{tuning.pondBonus, tuning.cubeBonus, tuning.potBonus,
                                     tuning.playerBonus}[random.below(4)];
        if (random.chance(tuning.gemChance))
            plan.gem = random.chance(0.5F) ? 0.62F : -0.62F;
        else if (before.bonus == 0 && random.chance(tuning.specialChance))
            plan.bonus = bonus;
    }
    // A gem needs room to lie off the centre.
    if (plan.gem != 0)
        plan.size = std::max(plan.size, tuning.leastGemHalfSize);
    plan.gap = roomyGap(plan, before);
    return {plan};
}

} // namespace jump
