#include "games/drift/rules/state.h"

#include "core/ranges.h"

namespace drift {

float State::taskShare() const
{
    if (allDone())
        return 0;
    const auto count = float(task().count);
    const Thing *boss = find(Thing::Boss);
    switch (task().kind) {
    case Task::Clear:
        return 1 - float(workLeft()) / std::max({1.0F, progress, float(workLeft())});
    case Task::Gather:
        return progress / count;
    case Task::Orbit:
        return std::abs(progress) / (2 * Pi * count);
    case Task::Survive:
        return float(taskSteps) / (tuning.stepsPerSecond * count);
    case Task::Tow:
        return towing ? 0.5F : 0;
    case Task::Fight:
        return boss ? float(boss->damage) / float(healthOf(*boss)) : 1;
    default:
        return 0;
    }
}

int State::workLeft() const
{
    int work = 0;
    for (const Thing &thing : things)
        work += thing.traits().work;
    return work;
}

int State::healthOf(const Thing &thing) const
{
    return thing.kind == Thing::Boss           ? task().phases() * tuning.phaseHealth
        : thing.material == Material::Armoured ? tuning.armour
                                               : thing.traits().health;
}

const Thing *State::find(Thing::Kind kind) const
{
    const auto found = std::ranges::find(things, kind, &Thing::kind);
    return found == things.end() ? nullptr : &*found;
}

Vec2 State::placeOf(const Task &gate) const
{
    constexpr int SwingSteps = 6 * tuning.stepsPerSecond;
    const float turn = 2 * Pi * float(step % SwingSteps) / SwingSteps;
    return gate.to == Vec2{} ? gate.at : lerp(gate.at, gate.to, (1 - Vec2::fromAngle(turn).x) / 2);
}

Pad State::padOf(const Task &landing) const
{
    const Planet &planet = layout.planets[landing.planet];
    const Vec2 up = Vec2::fromAngle(landing.angle);
    return {{planet.body.position + up * planet.radius, planet.body.velocity}, up};
}

Vec2 State::between(Vec2 from, Vec2 to) const
{
    const auto shortest = [](Boundary::Rule rule, float way, float size) {
        return rule != Boundary::Wrap || std::abs(way) <= size / 2 ? way
                                                                   : way - std::copysign(size, way);
    };
    const Edges rules = edges();
    return {shortest(rules.ends, to.x - from.x, tuning.field.x),
            shortest(rules.sides, to.y - from.y, tuning.field.y)};
}

/// A pull falls with the distance, not its square, and ends at a rim. That gives wide, slow arcs
/// that a thumb can steer, and a well that can be drawn.
Vec2 State::gravityAt(Vec2 point) const
{
    Vec2 sum;
    for (const Planet &planet : layout.planets) {
        const Vec2 way = planet.body.position - point;
        const float squared = std::max(way.lengthSquared(), planet.radius * planet.radius);
        const float fade = std::max(0.0F, 1 - squared / (planet.reach() * planet.reach()));
        const float pull = planet.kind == Planet::Pulsar ? -planet.pull : planet.pull;
        sum += way * (pull * planet.radius * fade / squared);
    }
    return sum;
}

Vec2 State::pullAt(Vec2 point) const
{
    Vec2 sum = gravityAt(point) + layout.wind;
    if (isAt(Task::Land) && distance(point, padOf(task()).body.position) < tuning.cushionRadius)
        return sum * tuning.cushionShare;
    const bool bossPulls = isAt(Task::Fight)
        && (task().boss == Boss::Devourer || (task().boss == Boss::Dredger && fight.phase == 2));
    if (const Thing *boss = bossPulls ? find(Thing::Boss) : nullptr)
        sum += (boss->body.position - point).unit() * tuning.bossPull;
    return sum;
}

void State::coast(Body &body, float seconds) const
{
    body.advance(seconds, pullAt(body.position) - body.velocity * tuning.dragPerSecond);
}

void State::cruise(Body &body) const
{
    if (thrusting)
        body.velocity += Vec2::fromAngle(heading) * (tuning.thrust * StepSeconds);
    coast(body, StepSeconds);
    if (body.velocity.length() > tuning.mostSpeed)
        body.velocity = body.velocity.unit() * tuning.mostSpeed;
}

const Planet *State::planetAt(Vec2 point, float radius) const
{
    for (const Planet &planet : layout.planets) {
        const float reach = planet.radius + radius;
        if ((point - planet.body.position).lengthSquared() < reach * reach)
            return &planet;
    }
    return nullptr;
}

Contact State::contactOf(const Body &body, const Planet &planet) const
{
    const Vec2 approach = body.velocity - planet.body.velocity;
    const float impact = dot(approach, (planet.body.position - body.position).unit());
    if (planet.kind != Planet::Rocky || impact > tuning.crashSpeed)
        return Contact::Crashes;
    if (!isAt(Task::Land)
        || distance(body.position, padOf(task()).body.position) > tuning.padHalfWidth)
        return Contact::Rebounds;
    return approach.length() <= tuning.landingSpeed ? Contact::Lands : Contact::Overshoots;
}

bool State::isValid() const
{
    const auto inReach = [](const Body &body) {
        return within(body.position, 5000) && within(body.velocity, 5000);
    };
    const auto isValidEntry = [&](const Thing &thing) {
        return thing.kind < Thing::Count && thing.material < Material::Count && inReach(thing.body)
            && allTallies({thing.age, thing.look, thing.wait}) && within(thing.damage, 0, 1000);
    };
    return layout.isValid() && within(done, 0, int(layout.tasks.size())) && inReach(ship)
        && within(heading, -7, 7) && within(lives, 0, 99) && within(wave, 0, 1'000'000)
        && within(progress, -1e6F, 1e6F) && within(charge, 0, float(tuning.mostCombo))
        && within(haunt, 5000) && cause < Cause::Count && Thing{weapon}.isShot()
        && within(rut, -7, 7) && within(briefFor, 0, 10'000) && isTally(rutFor)
        && within(fight.phase, 0, MostPhases - 1) && within(fight.facing, -7, 7)
        && (perchFor == 0 || (done > 0 && layout.tasks[done - 1].kind == Task::Land))
        && allTallies({step, calmFor, clock, taskSteps, deadFor, perchFor, shieldFor, tripleFor,
                       weaponFor, fireIn, hyperspaceIn, slingIn, loiterFor, flawless, score, shots,
                       hits})
        && allTallies({fight.attackIn, fight.stunFor, fight.attacks, tally.crashes, tally.grazes,
                       tally.slings, tally.crystals, tally.feathers, tally.bumps, tally.deflections,
                       tally.burnSteps, tally.bestCombo, tally.bonusPoints})
        && std::ranges::all_of(things, isValidEntry);
}

Boundary::Fate confine(Body &body, Edges edges, float radius, float restitution)
{
    const Vec2 inset{edges.ends == Boundary::Bounce ? radius : 0,
                     edges.sides == Boundary::Bounce ? radius : 0};
    return Boundary{inset,      tuning.field - inset, edges.ends, edges.sides,
                    edges.ends, edges.sides,          restitution}
        .apply(body, 0);
}

Edges closed(Edges edges)
{
    const auto shut = [](Boundary::Rule rule) {
        return rule == Boundary::Wrap ? rule : Boundary::Bounce;
    };
    return {shut(edges.ends), shut(edges.sides)};
}

} // namespace drift
