#include "games/jump/rules/players.h"

namespace jump {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

constexpr int LookMs = 300; ///< At a block that has just come into sight.

microseconds fromMs(float ms)
{
    return microseconds(std::lround(1000 * ms));
}

/// For a jump that leaves `target` as it is now, and comes to rest `beyond` its centre.
float holdMs(const State &body, const Block &target, float beyond = 0)
{
    const Vec2 way = (target.centre - body.position).unit();
    const Vec2 spot = target.after(float(tuning.flightMs)).place() + target.axis * beyond;
    const float leap = dot(spot - body.position, way) - target.plan.slide * target.radius();
    return 1000 * (leap - target.wind() * tuning.windDrift) / body.power();
}

/// How far from an edge a player likes to land: the slower the eye and the longer the jump, the
/// more.
float caution(const Sight<Rules> &sight, const Block &block)
{
    return sight.lateSeconds() * 0.36F * distance(sight.now.state().position, block.centre);
}

/// Where to come to rest, from the centre: on the inner side of any gem, or else on the centre, or
/// if even that is too bold, as far as can be from a fall.
float aimOf(const Sight<Rules> &sight, const Block &block)
{
    const float radius = block.after(float(tuning.flightMs)).radius();
    const float slide = block.plan.slide * radius;
    const float gem = block.plan.gem * radius;
    for (const float aim : {gem - std::copysign(gem == 0 ? 0 : tuning.gemRadius / 4, gem), 0.0F}) {
        if (radius - std::max(aim, slide - aim) >= caution(sight, block))
            return aim;
    }
    return slide / 2;
}

/// Whether a hold begun now would end well.
bool isTheMoment(const State &body, const Block &target)
{
    const Block leaving = target.after(holdMs(body, target.after(holdMs(body, target))));
    const Block landing = leaving.after(float(tuning.flightMs));
    const Plan &plan = target.plan;
    const float aside = dot(landing.place() - target.centre, target.axis.perpendicular());
    const float missile = leaving.after(float(tuning.flightMs) / 2).missileOffset();
    return (!plan.missile || std::abs(missile) > 2 * tuning.missileRadius)
        && std::abs(aside) <= 0.2F * std::abs(plan.sway) + 1
        && (!plan.blinks || (landing.cycle() > 0.08F && landing.cycle() < tuning.solidShare - 0.1F))
        && (!plan.gusts || std::abs(leaving.wind() - leaving.after(150).wind()) < 0.1F);
}

Input press()
{
    Input input{.edges = {{Action::Primary, Edge::Press}}};
    input.hold(Action::Primary);
    return input;
}

Input wholeHold(microseconds hold)
{
    return {.edges = {{Action::Primary, Edge::Press}, {Action::Primary, Edge::Release, hold}}};
}

} // namespace

microseconds perfectHold(const State &state)
{
    return fromMs(holdMs(state, state.target()));
}

Input botInput(Sight<Rules> sight, int /*seat*/)
{
    const State &body = sight.now.state();
    const State &seen = sight.seen.state();
    const Block target = seen.target().after(1000 * sight.lateSeconds());

    if (body.phase == Phase::Charging) {
        const float hold = holdMs(body, target, aimOf(sight, target));
        if (float(body.phaseMs) >= hold)
            return {.edges = {{Action::Primary, Edge::Release, fromMs(hold)}}};
        return {.held = press().held};
    }
    if (body.phase != Phase::Standing || seen.phase != Phase::Standing
        || seen.arrivals != body.arrivals || seen.sinceArrivalMs < LookMs
        || seen.target().plan.rich != body.target().plan.rich) {
        return {};
    }

    if (seen.atFork() && target.plan.safe
        && seen.other.radius() * (1 - std::abs(seen.other.plan.gem))
            >= caution(sight, seen.other)) {
        return wholeHold({});
    }
    const bool hurried = body.timed
        || target.after(float(tuning.bonusWaitMs)).radius() < caution(sight, target)
        || (body.chaseMs > 0 && seen.leadMs < tuning.longestLeadMs * 3 / 4);
    if (body.underfoot().look().bonus > 0 && !seen.bonusPaid && !hurried)
        return {};
    return isTheMoment(body, target) ? press() : Input();
}

BlindPattern oneHold(milliseconds hold)
{
    return [hold](int step) { return step % 250 == 0 ? wholeHold(hold) : Input(); };
}

std::vector<BlindPattern> blindPatterns(const Rules &)
{
    std::vector<BlindPattern> patterns;
    for (const int ms : {300, 550, 670, 790, 910, 1050})
        patterns.push_back(oneHold(milliseconds(ms)));
    return patterns;
}

} // namespace jump
