#include "games/blaster/rules/behaviours.h"

#include "games/blaster/rules/guards.h"

namespace blaster {
namespace {

/// For a kind with no such behaviour: so far off that it is seldom looked at.
constexpr int Never = 1'000'000;

Vec2 quarryOf(const Unit &unit, const State &state, Chase::Quarry quarry)
{
    const Vec2 at = unit.body.position;
    const Body &ship = state.player;
    if (quarry == Chase::Ahead) {
        const float seconds = distance(at, ship.position) / state.playerSpeed();
        return ship.position + ship.velocity * std::min(tuning.cutSeconds, seconds);
    }
    if (quarry == Chase::Gems && !state.pickups.empty()) {
        const auto away = [at](const Pickup &p) { return (p.body.position - at).lengthSquared(); };
        return std::ranges::min(state.pickups, {}, away).body.position;
    }
    return quarry == Chase::Beacon && state.terms.beacon > 0 ? tuning.field / 2 : ship.position;
}

int chase(Unit &unit, const Traits &traits, const State &state)
{
    const Chase &chase = *traits.chase;
    const Vec2 to = quarryOf(unit, state, chase.quarry) - unit.body.position;
    float heading = to.angle();
    const float beat = unit.age / stepsIn(chase.everySeconds) % 2 == 0 ? 1 : -1;
    if (chase.gait == Chase::Zigzag) {
        heading += radians(tuning.zigzagDegrees) * beat;
    } else if (chase.turnDegrees < 180) {
        heading = turnedTowards(unit.body.velocity.angle(), heading, radians(chase.turnDegrees));
    } else {
        heading += radians(tuning.weaveDegrees) * std::min(1.0F, to.length() / tuning.weaveRange)
            * maths::sin(2.4F * float(unit.slot) + secondsIn(unit.age));
    }
    if (chase.gait == Chase::Square)
        heading = std::round(heading / (Pi / 2)) * (Pi / 2);
    const float speed =
        traits.speed * (chase.gait == Chase::Darting ? 1 + tuning.dartShare * beat : 1);
    const float haste = std::min(
        tuning.mostHaste, state.terms.haste + tuning.hastePerWave * float(state.endlessWave));
    unit.body.velocity =
        Vec2::fromAngle(heading) * (speed * (traits.boss || traits.immune ? 1 : haste));
    return stepsIn(chase.everySeconds);
}

int fire(Unit &unit, const Traits &traits, const State &state, const Field &field,
         std::vector<Unit> &born)
{
    const Fire &fire = *traits.fire;
    const int volley = unit.volley % fire.volleys;
    const float spread = radians(fire.spreadDegrees + fire.widenDegrees * float(volley));
    const Vec2 aim = unit.line == Vec2{} ? state.player.position - unit.body.position : unit.line;
    const float middle =
        fire.spinDegrees != 0 ? radians(fire.spinDegrees) * float(unit.volley % 360) : aim.angle();
    for (int i = 0; i < fire.shots && state.units.size() < tuning.mostUnits; ++i) {
        const float side = float(i) - float(fire.shots - 1) / 2;
        const Vec2 way = Vec2::fromAngle(middle + spread * side);
        if (fire.shot == Kind::Strike) {
            // A new ship is left in peace until its shield is down.
            if (state.safeFor > 0)
                break;
            born.push_back(makeStrike(foresee(state, field, tuning.strikeSeconds)
                                      + way.perpendicular() * (tuning.strikeSpacing * side)));
        } else {
            const float muzzle = fire.shot == Kind::Mine ? 0 : traits.size / 2;
            born.push_back(makeUnit(fire.shot, unit.body.position + way * muzzle, way, unit.wave));
            born.back().slot = i;
        }
    }
    ++unit.volley;
    return stepsIn(volley + 1 == fire.volleys ? fire.restSeconds : fire.gapSeconds);
}

int dash(Unit &unit, const Dash &dash)
{
    unit.body.velocity = unit.line * dash.speed;
    unit.steerIn = stepsIn(dash.seconds);
    return stepsIn(dash.seconds + dash.restSeconds);
}

int dodge(Unit &unit, const Traits &traits, const std::vector<Bullet> &bullets)
{
    for (const Bullet &bullet : bullets) {
        const Vec2 to = unit.body.position - bullet.body.position;
        const Vec2 course = bullet.body.velocity / tuning.bulletSpeed;
        const float ahead = dot(to, course);
        const float aside = cross(course, to);
        if (ahead > 0 && ahead < traits.dodge->range
            && std::abs(aside) < tuning.dodgeBerth * traits.size) {
            unit.body.velocity = course.perpendicular()
                * std::copysign(tuning.dodgeSpeedFactor * traits.speed, aside);
            unit.steerIn = stepsIn(tuning.dodgeSeconds);
            return stepsIn(traits.dodge->restSeconds);
        }
    }
    return stepsIn(tuning.dodgeLookSeconds);
}

} // namespace

Unit makeUnit(Kind kind, Vec2 position, Vec2 heading, int wave)
{
    const Traits &traits = traitsOf(kind);
    return {.body = {position, heading * traits.speed},
            .kind = kind,
            .hitPoints = traits.hitPoints,
            .wave = wave,
            .steerIn = traits.chase ? stepsIn(traits.chase->everySeconds) : Never,
            .actIn = stepsIn(traits.dodge ? tuning.dodgeLookSeconds : tuning.firstFireSeconds)};
}

void addParts(Unit owner, std::vector<Unit> &units)
{
    const Traits &traits = traitsOf(owner.kind);
    for (int i = 0; i < (traits.tail ? traits.tail->count : traits.pods); ++i) {
        Unit part = makeUnit(traits.tail ? traits.tail->link : Kind::Pod, owner.body.position, {},
                             owner.wave);
        part.warning = owner.warning;
        part.slot = i;
        units.push_back(part);
    }
}

Unit makeStrike(Vec2 place)
{
    Unit strike = makeUnit(Kind::Strike, place, {}, -1);
    strike.warning = stepsIn(tuning.strikeSeconds);
    return strike;
}

Vec2 foresee(const State &state, const Field &field, float seconds)
{
    constexpr int Strides = 40;
    const float stride = seconds / Strides;
    const float speed = state.course.length() * state.playerSpeed();
    const float heading = state.course.angle();
    Body ship = state.player;
    for (int i = 0; i < Strides; ++i) {
        ship.velocity = Vec2::fromAngle(heading + state.turn * stride * (float(i) + 0.5F)) * speed
            + field.drift(ship.position);
        ship.advance(stride);
        field.confine(ship, tuning.playerBerth, 0);
    }
    return ship.position;
}

void behave(Unit &unit, const State &state, const Field &field, std::vector<Unit> &born)
{
    const Traits &traits = traitsOf(unit.kind);
    if (unit.steerIn <= 0)
        unit.steerIn = traits.chase ? chase(unit, traits, state) : Never;
    if (unit.actIn > 0)
        return;
    if (traits.windUpSeconds > 0 && unit.line == Vec2{}) {
        unit.line = Vec2::fromAngle((state.player.position - unit.body.position).angle());
        unit.body.velocity = {};
        unit.actIn = stepsIn(traits.windUpSeconds);
        unit.steerIn = unit.actIn + 1;
        return;
    }
    unit.actIn = traits.dash ? dash(unit, *traits.dash)
        : traits.fire        ? fire(unit, traits, state, field, born)
        : traits.dodge       ? dodge(unit, traits, state.bullets)
                             : Never;
    unit.line = {};
}

bool follow(Unit &part, const State &state)
{
    Vec2 place = part.body.position;
    if (part.kind == Kind::Pod) {
        const auto owner = std::ranges::find_if(
            state.units, [](const Unit &unit) { return traitsOf(unit.kind).pods > 0; });
        if (owner == state.units.end())
            return false;
        const float angle = 2 * Pi * float(part.slot) / float(traitsOf(owner->kind).pods)
            + tuning.podSpin * secondsIn(part.age);
        place = owner->body.position
            + Vec2::fromAngle(angle)
                * std::min(traitsOf(owner->kind).size / 2 + tuning.podGap, 2 * float(part.age));
    } else {
        const Unit *leader = &part == state.units.data() ? nullptr : &part - 1;
        if (!leader || !(isLink(leader->kind) || traitsOf(leader->kind).tail))
            return false;
        const Vec2 to = leader->body.position - place;
        place +=
            to.unit() * std::max(0.0F, to.length() - tuning.linkGap * traitsOf(part.kind).size);
    }
    const Vec2 velocity = (place - part.body.position) / StepSeconds;
    part.body.velocity = velocity.unit() * std::min(velocity.length(), tuning.bulletSpeed);
    return true;
}

void split(const Unit &unit, std::vector<Unit> &born)
{
    const auto &split = traitsOf(unit.kind).split;
    for (int i = 0; split && i < split->count; ++i) {
        const Vec2 way = Vec2::fromAngle(unit.body.velocity.angle() + Pi
                                         + 2 * Pi * float(i) / float(split->count));
        born.push_back(
            makeUnit(split->into, unit.body.position + way * tuning.splitGap, way, unit.wave));
    }
}

} // namespace blaster
