#include "games/drift/rules/rules.h"

namespace drift {
namespace {

/// In steps; 0 for what stays.
int lifeOf(const Thing &thing)
{
    return thing.isShot()                  ? tuning.shotSteps
        : thing.kind == Thing::HostileShot ? tuning.hostileShotSteps
        : thing.kind == Thing::Comet       ? tuning.cometSteps
        : thing.isSaucer()                 ? tuning.saucerSteps
        : thing.isPickup()                 ? tuning.pickupSteps
                                           : 0;
}

void slow(Body &body, float dragPerSecond)
{
    body.velocity = body.velocity * (1 - dragPerSecond * StepSeconds);
}

void limit(Body &body, float speed)
{
    if (body.velocity.lengthSquared() > speed * speed)
        body.velocity = body.velocity.unit() * speed;
}

} // namespace

void Rules::rebound(Body &body, float radius, const Planet &planet, float restitution)
{
    const Vec2 out = body.position - planet.body.position;
    const Vec2 up = out == Vec2{} ? Vec2{1, 0} : out.unit();
    body.position = planet.body.position + up * (planet.radius + radius);
    const float climb = dot(body.velocity - planet.body.velocity, up);
    body.velocity += up * (-(1 + restitution) * std::min(0.0F, climb));
}

void Rules::movePlanets()
{
    for (Planet &planet : m_state.layout.planets) {
        if (planet.radius < planet.swellsTo)
            planet.radius =
                std::min(planet.swellsTo, planet.radius + tuning.swellPerSecond * StepSeconds);
        planet.body = {planet.centre};
        if (planet.orbit == 0)
            continue;
        planet.angle = wrapped(planet.angle + planet.turnRate * StepSeconds);
        const Vec2 arm = Vec2::fromAngle(planet.angle) * planet.orbit;
        planet.body = {planet.centre + arm, arm.perpendicular() * planet.turnRate};
    }
}

void Rules::drive(Thing &thing)
{
    State &s = m_state;
    ++thing.age;
    countDown(thing.wait);
    if (const int life = lifeOf(thing); life > 0 && thing.age >= life)
        return expire(thing);

    switch (thing.kind) {
    case Thing::Boulder:
    case Thing::Rock:
    case Thing::Pebble:
        thing.body.velocity += s.gravityAt(thing.body.position) * StepSeconds;
        if (thing.material == Material::Magnetic)
            chase(thing, tuning.magnetPull, tuning.magnetSpeed);
        limit(thing.body, tuning.fastestRock);
        break;
    case Thing::Mine:
        chase(thing, tuning.minePull, tuning.mineSpeed);
        break;
    case Thing::Saucer:
        if (thing.age % tuning.saucerFireSteps == 0) {
            thing.body.velocity.y = tuning.saucerSwerve * float(s.random.below(3) - 1);
            snipe(thing, tuning.saucerErrorRadians);
        }
        break;
    case Thing::SmallSaucer: {
        // It stalks the ship, at the range that it likes.
        const bool tooNear = s.towards(s.ship.position, thing).length() < tuning.sniperRange;
        chase(thing, tooNear ? -2 * tuning.minePull : tuning.minePull, tuning.sniperSpeed);
        if (thing.age % tuning.saucerFireSteps == 0)
            snipe(thing, tuning.smallSaucerErrorRadians);
        break;
    }
    case Thing::Turret:
        if ((thing.age + thing.look) % tuning.turretFireSteps == 0 && thing.wait == 0
            && s.towards(s.ship.position, thing).length() < tuning.turretRange)
            snipe(thing, tuning.smallSaucerErrorRadians);
        return;
    case Thing::Crystal:
        slow(thing.body, 1.5F);
        if (s.towards(s.ship.position, thing).length() < tuning.crystalReach)
            chase(thing, tuning.crystalPull, tuning.mostSpeed);
        break;
    case Thing::Hulk:
        slow(thing.body, 0.5F);
        break;
    case Thing::Missile:
        guide(thing);
        break;
    case Thing::Cargo:
        tow(thing);
        break;
    case Thing::Boss:
        driveBoss(thing);
        return;
    case Thing::Plate:
        drivePlate(thing);
        return;
    case Thing::Comet:
        thing.body.advance(StepSeconds);
        return;
    case Thing::Blast:
    case Thing::Strike:
        return;
    default:
        break;
    }
    move(thing);
}

void Rules::chase(Thing &thing, float pull, float mostSpeed) const
{
    if (m_state.deadFor > 0 || thing.wait > 0)
        return;
    // A shield repels dangers, or they would gather round a new ship and keep it shielded.
    const bool repelled = m_state.shieldFor > 0 && thing.isDanger();
    const Vec2 way = m_state.between(thing.body.position, m_state.ship.position).unit();
    thing.body.velocity += way * ((repelled ? -std::abs(pull) / 2 : pull) * StepSeconds);
    limit(thing.body, mostSpeed);
}

void Rules::guide(Thing &missile) const
{
    Vec2 nearest = missile.body.velocity;
    for (const Thing &thing : m_state.things) {
        const Vec2 way = m_state.towards(missile.body.position, thing);
        if (thing.isTarget() && way.lengthSquared() < nearest.lengthSquared()
            && dot(way, missile.body.velocity) > 0)
            nearest = way;
    }
    const float angle = turnedTowards(missile.body.velocity.angle(), nearest.angle(),
                                      tuning.missileTurnPerSecond * StepSeconds);
    missile.body.velocity = Vec2::fromAngle(angle) * missile.body.velocity.length();
}

/// The tether is a rope: it does nothing while slack, and shares out momentum when taut.
void Rules::tow(Thing &cargo)
{
    State &s = m_state;
    const Vec2 rope = s.between(cargo.body.position, s.ship.position);
    if (!s.towing) {
        slow(cargo.body, 2);
        s.towing = s.deadFor == 0 && rope.length() < tuning.hookRadius;
        if (s.towing)
            m_events.push_back({EventId::Hooked, cargo.body.position});
        return;
    }
    cargo.body.velocity += s.pullAt(cargo.body.position) * (StepSeconds / 2);
    slow(cargo.body, 2 * tuning.dragPerSecond);
    const float stretch = rope.length() - tuning.tether;
    if (stretch <= 0)
        return;
    const Vec2 way = rope.unit();
    const float parting = std::max(0.0F, dot(s.ship.velocity - cargo.body.velocity, way));
    cargo.body.velocity += way * (parting / (1 + tuning.cargoMass));
    s.ship.velocity += way * (-parting * tuning.cargoMass / (1 + tuning.cargoMass));
    cargo.body.position += way * stretch;
}

/// Shots, cargo and hulks can be lost over an edge. All else is turned back.
void Rules::move(Thing &thing)
{
    State &s = m_state;
    const bool isBullet = thing.isShot() || thing.kind == Thing::HostileShot;
    const bool canLeave = isBullet || thing.kind == Thing::Cargo || thing.kind == Thing::Hulk;
    const float restitution = thing.kind == Thing::Cargo ? tuning.restitution : 1;
    thing.body.advance(StepSeconds);
    if (const Planet *planet = s.planetAt(thing.body.position, thing.radius())) {
        thing.gone = isBullet || (thing.kind == Thing::Mine && planet->kind != Planet::Rocky);
        rebound(thing.body, thing.radius(), *planet, restitution);
    }
    // A boss fires so much that its shots must not come back.
    const bool isSpent = thing.kind == Thing::HostileShot && s.isAt(Task::Fight);
    const Edges edges = isSpent ? Edges{Boundary::Remove, Boundary::Remove}
        : canLeave              ? s.edges()
                                : closed(s.edges());
    if (confine(thing.body, edges, thing.radius(), restitution) == Boundary::Fate::Stays)
        return;

    if (thing.kind == Thing::Cargo) {
        m_events.push_back({EventId::Jumped, thing.body.position});
        thing.body = {s.task().at};
        s.towing = false;
    } else if (thing.kind == Thing::Hulk) {
        shatter(thing);
    } else {
        expire(thing);
    }
}

void Rules::expire(Thing &thing)
{
    State &s = m_state;
    thing.gone = true;
    if (thing.isSaucer())
        m_events.push_back({EventId::Jumped, thing.body.position});
    // Triple fire cannot help missing.
    if (thing.isShot() && thing.damage == 0 && s.tripleFor == 0 && s.combo() >= tuning.aimedCombo)
        s.charge -= tuning.missCharge;
}

} // namespace drift
