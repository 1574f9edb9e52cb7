#include "games/blaster/rules/behaviours.h"

namespace blaster {
namespace {

/// For a kind with no such behaviour: so far off that it is seldom looked at.
constexpr int Never = 1'000'000;

int chase(Unit &unit, const Traits &traits, Vec2 target)
{
    float heading = (target - unit.body.position).angle();
    if (traits.shield)
        heading =
            turnedTowards(unit.body.velocity.angle(), heading, radians(traits.shield->turnDegrees));
    unit.body.velocity = Vec2::fromAngle(heading) * traits.speed;
    return stepsIn(traits.chase->everySeconds);
}

int fire(Unit &unit, const Traits &traits, Vec2 target, std::vector<Unit> &born)
{
    const Fire &fire = *traits.fire;
    const int volley = unit.volley % fire.volleys;
    const float spread = radians(fire.spreadDegrees + fire.widenDegrees * float(volley));
    const float middle = fire.spinDegrees != 0
        ? radians(fire.spinDegrees) * float(unit.volley % 360)
        : (target - unit.body.position).angle();
    for (int i = 0; i < fire.shots; ++i) {
        const Vec2 way = Vec2::fromAngle(middle + spread * (float(i) - float(fire.shots - 1) / 2));
        born.push_back(
            makeUnit(fire.shot, unit.body.position + way * (traits.size / 2), way, unit.wave));
    }
    ++unit.volley;
    return stepsIn(volley + 1 == fire.volleys ? fire.restSeconds : fire.gapSeconds);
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
            .actIn = stepsIn(traits.fire ? tuning.firstFireSeconds : tuning.dodgeLookSeconds)};
}

void behave(Unit &unit, const State &state, std::vector<Unit> &born)
{
    const Traits &traits = traitsOf(unit.kind);
    if (unit.steerIn <= 0)
        unit.steerIn = traits.chase ? chase(unit, traits, state.player.position) : Never;
    if (unit.actIn <= 0) {
        unit.actIn = traits.fire ? fire(unit, traits, state.player.position, born)
            : traits.dodge       ? dodge(unit, traits, state.bullets)
                                 : Never;
    }
}

bool blocks(const Unit &unit, Vec2 velocity)
{
    const auto &shield = traitsOf(unit.kind).shield;
    return shield
        && dot(-velocity.unit(), unit.body.velocity.unit())
        > maths::cos(radians(shield->halfArcDegrees));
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
