#include "games/blaster/rules/players.h"

#include "games/blaster/rules/behaviours.h"
#include "games/blaster/rules/guards.h"

namespace blaster {
namespace {

constexpr int StepsPerLook = 12;
constexpr int Ways = 8;
constexpr float LookAheadSeconds = 0.3F;

Vec2 wayOf(int number)
{
    return Vec2::fromAngle(float(number) * (2 * Pi / Ways));
}

/// Where the unit is by now, if it has kept its course.
Vec2 guessed(const Unit &unit, const Sight<Rules> &sight)
{
    return unit.body.position + unit.body.velocity * (unit.warning > 0 ? 0 : sight.lateSeconds());
}

/// How narrowly the unit would miss a ship that kept this velocity for the next moment.
float danger(const Unit &unit, const Sight<Rules> &sight, Vec2 velocity)
{
    const Traits &traits = traitsOf(unit.kind);
    const Vec2 offset = guessed(unit, sight) - sight.now.state().player.position;
    const float reach = (traits.size + tuning.playerSize) / 2;
    if (unit.kind == Kind::Strike) {
        const float when = std::clamp(secondsIn(unit.warning) - sight.lateSeconds(), 0.1F, 0.5F);
        return std::max(0.0F, reach + 25 - (offset - velocity * when).length()) / 6;
    }
    float sum = 0;
    // What cannot be shot is given a wide berth.
    if (unit.kind == Kind::Shade)
        sum = std::max(0.0F, 200 - distance(offset, velocity * LookAheadSeconds)) / 40;
    const float width = traits.dash ? reach : tuning.playerSize;
    forEachLine(unit, [&](Vec2 line) {
        if (const Vec2 soon = velocity * LookAheadSeconds - offset; dot(soon, line) > 0)
            sum += std::max(0.0F, width + 30 - std::abs(cross(line, soon))) / 10;
    });
    const Vec2 closing = (unit.warning > 0 ? Vec2{} : unit.body.velocity) - velocity;
    const float when =
        std::clamp(-dot(offset, closing) / (closing.lengthSquared() + 1), 0.08F, 0.55F);
    const float miss = std::max(4.0F, (offset + closing * when).length() - reach);
    return sum + 150 / (miss * miss * (0.3F + when));
}

/// A place from which the unit can be hurt.
Vec2 vantageOn(const Unit &unit, Vec2 at)
{
    const Traits &traits = traitsOf(unit.kind);
    const Vec2 side = (at - unit.body.position).unit();
    if (traits.shieldDegrees > 0) {
        const Vec2 flank = unit.body.velocity.unit().perpendicular();
        return unit.body.position + flank * std::copysign(90.0F, dot(flank, side))
            - unit.body.velocity * 0.6F;
    }
    if (traits.halo > 0)
        return unit.body.position + side * (traits.halo - 45);
    if (const auto &armour = traits.armour) {
        const float off =
            std::remainder(gapAngle(unit, *armour) - side.angle(), 2 * Pi / float(armour->gaps));
        return unit.body.position
            + Vec2::fromAngle(side.angle() + std::clamp(off, -0.8F, 0.8F))
            * (traits.size / 2 + 130);
    }
    return unit.body.position + side * (traits.boss ? traits.size / 2 + 180 : 180.0F);
}

/// Where it would like to be: at whichever marker, gem or enemy is worth most for the way there.
Vec2 goalOf(const State &state, Vec2 at)
{
    Vec2 goal = tuning.field / 2;
    float leastCost = 1e9F;
    const auto consider = [&](Vec2 place, float cost) {
        if (cost < leastCost) {
            leastCost = cost;
            goal = place;
        }
    };
    for (const Marker &marker : state.markers) {
        const float away = distance(marker.place, at);
        if (marker.type == Marker::Type::Zone && marker.shareLeft() < 0.2F)
            continue;
        const bool urgent = marker.type == Marker::Type::Zone
            || (marker.type == Marker::Type::Core && state.terms.seconds > 0);
        if (marker.type != Marker::Type::Gate || state.units.size() > 6)
            consider(marker.place, away * (urgent ? 0.05F : 0.15F));
    }
    for (const Pickup &pickup : state.pickups)
        consider(pickup.body.position, distance(pickup.body.position, at));
    for (const Unit &unit : state.units) {
        const Traits &traits = traitsOf(unit.kind);
        const bool isTip = isWeakTip(state, unit);
        if (state.terms.firing != Firing::Always || (traits.minor && !isTip)
            || (traits.boss && traits.tail))
            continue;
        const float cost = traits.boss || isTip ? 130
            : unit.kind == Kind::Raider ? 0.5F * distance(unit.body.position, tuning.field / 2)
                                        : 300 + distance(unit.body.position, at);
        if (cost < leastCost)
            consider(vantageOn(unit, at), cost);
    }
    return goal;
}

/// The goal, or else a place on the way round whatever hides it.
Vec2 nextStop(const Field &field, Vec2 at, Vec2 goal)
{
    if (field.isClear(at, goal))
        return goal;
    Vec2 stop = goal;
    float leastCost = 1e9F;
    for (int i = 0; i < 40; ++i) {
        const int row = i / 8;
        const Vec2 place{80 + 120 * float(i % 8), 60 + 120 * float(row)};
        float cost = 0.8F * distance(at, place) + distance(place, goal);
        if (cost >= leastCost || distance(at, place) < 40 || field.room(place) < 20
            || !field.isClear(at, place))
            continue;
        cost += field.isClear(place, goal) ? 0 : 500;
        if (cost < leastCost) {
            leastCost = cost;
            stop = place;
        }
    }
    return stop;
}

/// At the most pressing enemy that can be hurt, a little ahead of it.
Vec2 aimOf(const Sight<Rules> &sight)
{
    const State &seen = sight.seen.state();
    const Vec2 at = sight.now.state().player.position;
    Vec2 aim;
    float leastCost = 1e9F;
    for (const Unit &unit : seen.units) {
        const Traits &traits = traitsOf(unit.kind);
        const Vec2 to = guessed(unit, sight) - at;
        float cost = to.length()
            * (traits.boss || unit.kind == Kind::Coil || unit.kind == Kind::Raider ? 0.6F : 1);
        if (cost >= leastCost || !isPresent(unit) || traits.immune)
            continue;
        if (unit.kind == Kind::Shot || blocks(seen, unit, at)
            || !sight.seen.field().isClear(at, unit.body.position))
            cost *= tuning.poorTargetFactor;
        if (cost < leastCost) {
            leastCost = cost;
            aim = to + unit.body.velocity * (to.length() / tuning.bulletSpeed);
        }
    }
    return aim.unit();
}

} // namespace

Input botInput(Sight<Rules> sight, int /*seat*/)
{
    const State &state = sight.now.state();
    // Between looks it holds to the way that it chose, which a shaky hand has turned a little.
    if (state.step % StepsPerLook != 0) {
        const int way = int(std::lround(state.course.angle() * (Ways / (2 * Pi))));
        return {.stick = state.course == Vec2{} ? Vec2{} : wayOf(way)};
    }

    // Walls and lasers keep time, so it knows where they are about to be.
    Field field = sight.seen.field();
    field.moveTo(secondsIn(state.step) + LookAheadSeconds / 2);
    const Vec2 at = state.player.position;
    const Vec2 goal = nextStop(field, at, field.inside(goalOf(sight.seen.state(), at), 20));
    const Vec2 drift = sight.now.driftOfShip();
    std::vector<const Unit *> nearby;
    for (const Unit &unit : sight.seen.state().units) {
        if (unit.line != Vec2{}
            || distance(guessed(unit, sight), at)
                < 190 + traitsOf(unit.kind).size / 2 + 0.4F * unit.body.velocity.length())
            nearby.push_back(&unit);
    }

    Input input{.aim = aimOf(sight)};
    float leastCost = 1e9F;
    for (int way = 0; way <= Ways; ++way) {
        const Vec2 stick = way == Ways ? Vec2{} : wayOf(way);
        Body ship{at, stick * state.playerSpeed() + drift};
        float cost = 0;
        for (int stride = 0; stride < 4; ++stride) {
            ship.advance(LookAheadSeconds / 4);
            field.confine(ship, tuning.playerBerth, 0);
            cost += std::max(0.0F, 34 - field.safety(ship.position, 0.6F)) / 4;
        }
        cost += distance(ship.position, goal) / 130
            + std::max(0.0F, 40 - field.room(ship.position)) / 80;
        for (const Unit *unit : nearby)
            cost += danger(*unit, sight, (ship.position - at) / LookAheadSeconds);
        if (cost < leastCost) {
            leastCost = cost;
            input.stick = stick;
        }
    }
    if (leastCost > 30 && state.safeFor == 0)
        input.edges = {{Action::Primary, Edge::Press}, {Action::Primary, Edge::Release}};
    return input;
}

std::vector<BlindPattern> blindPatterns(const Rules &)
{
    const auto circling = [](float turn, float spin) {
        return [=](int step) {
            return Input{.stick = Vec2::fromAngle(turn * float(step)),
                         .aim = Vec2::fromAngle(spin * float(step))};
        };
    };
    const auto spinning = [](int step) {
        return Input{.aim = Vec2::fromAngle(0.05F * float(step))};
    };
    // Each of the ways in turn, for its number of seconds, and round again.
    const auto route = [](std::vector<std::pair<Vec2, float>> legs) {
        int lap = 0;
        for (const auto &[way, seconds] : legs)
            lap += stepsIn(seconds);
        return [legs = std::move(legs), lap](int step) {
            auto leg = legs.begin();
            for (step %= lap; step >= stepsIn(leg->second); ++leg)
                step -= stepsIn(leg->second);
            return Input{.stick = leg->first};
        };
    };
    const auto rectangle = [&](float wide, float high) {
        return route({{{1, 0}, wide}, {{0, 1}, high}, {{-1, 0}, wide}, {{0, -1}, high}});
    };
    const auto wandering = [](int step) {
        return Input{.stick = wanderingStick(step, stepsIn(0.9F))};
    };
    return {wandering,
            circling(0.008F, 0.008F),
            circling(0.016F, 0.05F),
            spinning,
            rectangle(2.1F, 1.1F),
            rectangle(3.4F, 1.9F),
            route({{{1, 0}, 1.3F}, {{-1, 0}, 1.3F}})};
}

} // namespace blaster
