#include "games/blaster/rules/guards.h"

namespace blaster {

float opensIn(const Unit &unit)
{
    const auto &pulse = traitsOf(unit.kind).pulse;
    if (!pulse)
        return 0;
    const int period = stepsIn(pulse->openSeconds + pulse->shutSeconds);
    const int at = unit.age % period;
    return at < stepsIn(pulse->openSeconds) ? 0 : secondsIn(period - at);
}

bool isPresent(const Unit &unit)
{
    const auto &pulse = traitsOf(unit.kind).pulse;
    return unit.warning == 0 && (!pulse || !pulse->fades || opensIn(unit) == 0);
}

float gapAngle(const Unit &unit, const Armour &armour)
{
    return Pi + radians(armour.spinDegrees) * secondsIn(unit.age);
}

bool isWeakTip(const State &state, const Unit &unit)
{
    return unit.kind == Kind::Coil
        && (&unit == &state.units.back() || (&unit + 1)->kind != Kind::Coil);
}

bool hasPods(const State &state, const Unit &unit)
{
    return traitsOf(unit.kind).pods > 0
        && std::ranges::contains(state.units, Kind::Pod, &Unit::kind);
}

bool blocks(const State &state, const Unit &unit, Vec2 from)
{
    const Traits &traits = traitsOf(unit.kind);
    const Vec2 side = from - unit.body.position;
    if (isLink(unit.kind))
        return !isWeakTip(state, unit);
    if (traits.shieldDegrees > 0)
        return dot(side.unit(), unit.body.velocity.unit())
            > maths::cos(radians(traits.shieldDegrees));
    if (traits.halo > 0)
        return distance(state.player.position, unit.body.position) > traits.halo;
    if (const auto &armour = traits.armour) {
        const float off =
            std::remainder(side.angle() - gapAngle(unit, *armour), 2 * Pi / float(armour->gaps));
        return std::abs(off) > radians(armour->halfGapDegrees);
    }
    return (traits.tail && traits.tail->weakTip) || opensIn(unit) > 0 || hasPods(state, unit);
}

} // namespace blaster
