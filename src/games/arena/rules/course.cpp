#include "games/arena/rules/course.h"

#include "core/ranges.h"
#include "games/arena/rules/tuning.h"

namespace arena {
namespace {

float cycleOf(const Hazard &hazard, int step)
{
    const float turns = float(step % hazard.period) / float(hazard.period) + hazard.phase;
    return turns - std::floor(turns);
}

} // namespace

Vec2 Hazard::centreAt(int step) const
{
    return swing == Vec2{} ? at : at + swing * maths::sin(2 * Pi * cycleOf(*this, step));
}

float Hazard::heatAt(int step) const
{
    if (kind != Kind::Vent)
        return 1;
    const float untilEruption = (1 - tuning.ventDuty - cycleOf(*this, step)) * float(period);
    return std::clamp(1 - untilEruption / tuning.ventWarningSteps, 0.0F, 1.0F);
}

Vec2 Current::flowAt(Vec2 point) const
{
    const Vec2 way = (to - from).unit();
    const Vec2 off =
        point - (from + way * std::clamp(dot(point - from, way), 0.0F, distance(from, to)));
    const float strength = std::clamp((reach - off.length()) / tuning.currentEdge, 0.0F, 1.0F);
    if (!whirls())
        return way * (speed * strength);
    const Vec2 out = off.unit();
    return (out.perpendicular() * speed - out * (tuning.whirlPull * std::abs(speed))) * strength;
}

Vec2 Course::flowAt(Vec2 point) const
{
    Vec2 flow;
    for (const Current &current : currents)
        flow += current.flowAt(point);
    return flow;
}

Circle Course::ringAt(int step) const
{
    const auto next = std::ranges::find_if(ring, [=](RingStop stop) { return stop.step > step; });
    const RingStop &from = next == ring.begin() ? *next : next[-1];
    if (next == ring.begin() || next == ring.end())
        return {from.at, from.radius};
    const float share = float(step - from.step) / float(next->step - from.step);
    return {lerp(from.at, next->at, share), from.radius + (next->radius - from.radius) * share};
}

bool Course::isValid() const
{
    constexpr float Far = 10'000;
    const auto isValidHazard = [](const Hazard &h) {
        return h.kind < Hazard::Kind::Count && within(h.at, Far) && within(h.radius, 1, Far)
            && within(h.swing, Far) && h.period > 0 && within(h.phase, 0, 1);
    };
    const auto isValidCurrent = [](const Current &c) {
        return within(c.from, Far) && within(c.to, Far) && within(c.reach, 1, Far)
            && within(c.speed, -1000, 1000);
    };
    const auto isValidStop = [](const RingStop &stop) {
        return isTally(stop.step) && within(stop.at, Far) && within(stop.radius, 1, Far);
    };
    return scenery < Scenery::Count && std::ranges::all_of(hazards, isValidHazard)
        && std::ranges::all_of(currents, isValidCurrent) && std::ranges::all_of(ring, isValidStop);
}

} // namespace arena
