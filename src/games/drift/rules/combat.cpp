#include "games/drift/rules/rules.h"

#include <array>

namespace drift {
namespace {

bool overlaps(const State &state, Vec2 place, float radius, const Thing &thing)
{
    const float reach = radius + thing.radius();
    return state.towards(place, thing).lengthSquared() < reach * reach;
}

} // namespace

void Rules::fire()
{
    State &s = m_state;
    const Thing::Kind kind = s.weaponFor > 0 ? s.weapon : s.isFast() ? Thing::HotShot : Thing::Shot;
    s.fireIn = tuning.fireSteps;
    for (const float aside : {0.0F, -tuning.tripleRadians, tuning.tripleRadians}) {
        if (aside != 0 && s.tripleFor == 0)
            break;
        ++s.shots;
        m_born.push_back({kind, s.shotAlong(Vec2::fromAngle(s.heading + aside))});
    }
    m_events.push_back({EventId::Fired, s.ship.position, 0, kind});
}

void Rules::shootAt(Vec2 from, float angle)
{
    m_born.push_back(
        {Thing::HostileShot, {from, Vec2::fromAngle(angle) * m_state.layout.gunSpeed}});
    m_events.push_back({EventId::FoeFired, from});
}

/// Aims part of the way ahead, so that neither standing nor flying straight is safe.
void Rules::snipe(const Thing &foe, float error)
{
    State &s = m_state;
    if (s.deadFor > 0 || s.shieldFor > 0)
        return;
    const Vec2 way = s.between(foe.body.position, s.ship.position);
    const Vec2 lead = way + s.ship.velocity * (0.6F * way.length() / s.layout.gunSpeed);
    shootAt(foe.body.position, lead.angle() + s.random.between(-error, error));
}

void Rules::collide()
{
    State &s = m_state;
    for (Thing &thing : s.things) {
        const bool wrecks = thing.kind == Thing::Cargo && s.towing;
        if (thing.isFuse() && thing.wait == 0) {
            thing.gone = true;
            detonate(thing.body.position, thing.radius(), thing.traits().cause);
        } else if (thing.isShot() || wrecks) {
            for (Thing &target : s.things) {
                if (thing.gone || target.gone || !target.isTarget()
                    || !overlaps(s, thing.body.position, thing.radius(), target))
                    continue;
                if (wrecks)
                    harm(target, tuning.armour);
                else
                    hit(thing, target);
            }
        } else if (s.deadFor == 0 && !thing.gone && !thing.isFuse() && !s.won()) {
            meetShip(thing);
        }
    }
}

void Rules::hit(Thing &shot, Thing &target)
{
    State &s = m_state;
    const bool hot = shot.kind == Thing::HotShot || shot.kind == Thing::Lance;
    const bool isBoss = target.kind == Thing::Boss;
    const auto deflect = [&](Guard guard) {
        m_events.push_back(
            {EventId::Deflected, shot.body.position, ++s.tally.deflections, int(guard)});
    };
    // A lance goes on through what it breaks, but counts as one hit.
    s.hits += shot.damage++ == 0;

    if (target.kind == Thing::Hulk) {
        target.body.velocity += shot.body.velocity.unit() * (tuning.hulkPush * (hot ? 2.0F : 1.0F));
        deflect(Guard::Hulk);
    } else if (isBoss && s.task().boss == Boss::Dredger && s.fight.stunFor == 0
               && dot(shot.body.position - target.body.position, Vec2::fromAngle(s.fight.facing))
                   > 0) {
        deflect(Guard::Jaws);
    } else if (isBoss && s.task().boss == Boss::Devourer && !hot) {
        deflect(Guard::Armour);
    } else if (target.material == Material::Armoured) {
        harm(target, hot ? tuning.armour : 1);
        if (!target.gone)
            deflect(Guard::Armour);
    } else {
        // Heat only just pierces the Devourer, and the Dredger is soft behind its jaws.
        const bool telling =
            isBoss && s.task().boss != Boss::Monolith ? s.task().boss == Boss::Dredger : hot;
        harm(target, telling ? tuning.hotDamage : 1);
        if (!target.gone)
            m_events.push_back({EventId::Dented, shot.body.position, 0, target.kind});
    }
    shot.gone = shot.kind != Thing::Lance || !target.gone;
}

void Rules::harm(Thing &target, int damage)
{
    // A boss cannot be harmed while it changes phase.
    if (target.kind == Thing::Hulk || (target.kind == Thing::Boss && target.wait > 0))
        return;
    target.damage += damage;
    if (target.damage >= m_state.healthOf(target))
        shatter(target);
}

void Rules::meetShip(Thing &thing)
{
    State &s = m_state;
    if (!overlaps(s, s.ship.position, tuning.shipRadius + tuning.grazeGap, thing))
        return;
    const bool touches = overlaps(s, s.ship.position, tuning.shipRadius, thing);
    if (touches && thing.isPickup()) {
        thing.gone = true;
        grant(thing.kind);
    } else if (touches && thing.kind == Thing::Crystal) {
        thing.gone = true;
        ++s.tally.crystals;
        s.progress += float(s.isAt(Task::Gather));
        const int points = award(thing.traits().points, tuning.fastCharge);
        m_events.push_back({EventId::Gathered, thing.body.position, points});
    } else if (!thing.isDanger() || thing.wait > 0 || s.shieldFor > 0) {
        return;
    } else if (touches) {
        crash(thing.traits().cause);
        if (thing.isTarget())
            harm(thing, 1);
        thing.gone |= thing.kind == Thing::HostileShot;
    } else if (!thing.grazed && s.ship.velocity.length() > tuning.grazeSpeed
               && dot(s.towards(s.ship.position, thing), thing.body.velocity - s.ship.velocity)
                   > 0) {
        thing.grazed = true;
        ++s.tally.grazes;
        const int points = award(tuning.grazePoints, 2 * tuning.fastCharge);
        m_events.push_back({EventId::Grazed, s.ship.position, points});
    }
}

void Rules::shatter(Thing &thing)
{
    State &s = m_state;
    const Vec2 place = thing.body.position;
    thing.gone = true;
    const int points =
        award(thing.traits().points, s.isFast() ? tuning.fastCharge : tuning.slowCharge);
    m_events.push_back({EventId::Burst, place, points, thing.kind});

    Random course = s.random.branch(s.wave).branch(thing.look).branch(thing.kind);
    if (thing.kind == Thing::Boss) {
        for (Thing &other : s.things)
            other.gone |= other.isDanger();
        m_events.push_back({EventId::Exploded, place, int(tuning.novaRadius)});
    } else if (thing.material == Material::Explosive) {
        m_born.push_back({.kind = Thing::Blast, .body = {place}, .wait = tuning.fuseSteps});
        return;
    } else if (thing.material == Material::Ore) {
        m_born.push_back({Thing::Crystal, {place, randomVelocity(course, 20, 70)}});
    }
    for (int i = 0; i < 2 && thing.kind < Thing::Pebble; ++i) {
        const Vec2 velocity = thing.body.velocity * tuning.splitSpeedKept
            + randomVelocity(course, tuning.leastSplitSpeed,
                             tuning.mostSplitSpeed + tuning.splitHaste * float(thing.kind));
        // Armour is only a shell, and a vein of ore runs into one piece.
        const bool inherits =
            thing.material == Material::Magnetic || (thing.material == Material::Ore && i == 0);
        m_born.push_back({.kind = Thing::Kind(thing.kind + 1),
                          .body = {place, velocity},
                          .look = course.below(Looks),
                          .material = inherits ? thing.material : Material::Plain});
    }
    if (course.chance(thing.isSaucer() ? tuning.saucerPickupChance : tuning.pickupChance)) {
        constexpr std::array Powers{Thing::TripleFire, Thing::Shield, Thing::LanceFire,
                                    Thing::MissileFire, Thing::Nova};
        const Thing::Kind prize =
            course.chance(tuning.lifeChance) ? Thing::Life : Powers[course.below(Powers.size())];
        m_born.push_back(
            {prize,
             {place, randomVelocity(course, tuning.leastPickupSpeed, tuning.mostPickupSpeed)}});
    }
}

/// With no cause, it spares the ship. A strike spares all else, or loitering would be a weapon.
void Rules::detonate(Vec2 place, float radius, Cause cause)
{
    State &s = m_state;
    m_events.push_back({EventId::Exploded, place, int(radius)});
    for (Thing &thing : s.things) {
        if (thing.gone || cause == Cause::Strike || !overlaps(s, place, radius, thing))
            continue;
        if (thing.isTarget())
            harm(thing, tuning.armour);
        thing.gone |= thing.kind == Thing::HostileShot;
    }
    if (cause != Cause::None && s.shieldFor == 0
        && s.between(place, s.ship.position).length() < radius)
        crash(cause);
}

} // namespace drift
