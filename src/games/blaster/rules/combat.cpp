// The part of Rules that deals out harm: guns, drones, bombs and blasts.

#include "core/ranges.h"
#include "games/blaster/rules/behaviours.h"
#include "games/blaster/rules/guards.h"
#include "games/blaster/rules/rules.h"

namespace blaster {

bool Rules::mayFire() const
{
    if (m_state.terms.firing != Firing::InZones)
        return m_state.terms.firing == Firing::Always;
    return std::ranges::any_of(m_state.markers, [&](const Marker &marker) {
        return marker.type == Marker::Type::Zone
            && distance(marker.place, m_state.player.position) < marker.radius();
    });
}

Vec2 Rules::aimAtNearest(Vec2 from) const
{
    Vec2 best;
    float leastCost = 1e9F;
    for (const Unit &unit : m_state.units) {
        const Traits &traits = traitsOf(unit.kind);
        const float away = distance(unit.body.position, from);
        if (away >= leastCost || !isPresent(unit) || traits.immune)
            continue;
        const bool poor = (traits.minor && !isLink(unit.kind)) || blocks(m_state, unit, from)
            || !m_field.isClear(from, unit.body.position);
        const float cost = poor ? tuning.poorTargetFactor * away : away;
        if (cost < leastCost) {
            leastCost = cost;
            best = unit.body.position + unit.body.velocity * (away / tuning.bulletSpeed) - from;
        }
    }
    return best.unit();
}

void Rules::shoot()
{
    State &s = m_state;
    if (s.weaponFor > 0 && --s.weaponFor == 0)
        s.weapon = Weapon::Own;
    s.fireIn = std::max(0, s.fireIn - 1);
    if (s.fireIn > 0 || !mayFire())
        return;
    const Gun &gun = s.weapon == Weapon::Own ? s.upgrades.hull().gun : PickedGuns[s.weapon];
    const int rate =
        s.upgrades.rate + std::min(tuning.mostGunGrowth, s.endlessWave / tuning.wavesPerRate);
    const int flanks =
        s.upgrades.spread + std::min(tuning.mostGunGrowth, s.endlessWave / tuning.wavesPerBarrel);
    s.fireIn = stepsIn(gun.everySeconds * maths::pow(tuning.fireFactorPerUpgrade, rate));
    const auto send = [&](float degrees, int attack, int pierces) {
        const float aside = std::clamp(degrees / gun.spreadDegrees, -1.0F, 1.0F) * tuning.barrelGap;
        s.bullets.push_back(
            {{s.player.position + s.aim.perpendicular() * aside,
              Vec2::fromAngle(s.aim.angle() + radians(degrees)) * tuning.bulletSpeed},
             tuning.bulletHitPoints * (1 + pierces),
             attack,
             stepsIn(gun.flightSeconds),
             s.weapon});
    };
    const float widest = gun.spreadDegrees * float(gun.barrels - 1) / 2;
    for (int i = 0; i < gun.barrels; ++i)
        send(gun.spreadDegrees * float(i) - widest, gun.attack,
             gun.pierces + (i == gun.barrels / 2 ? s.upgrades.pierce : 0));
    for (int i = 1; i <= flanks; ++i) {
        for (const float side : {-1.0F, 1.0F})
            send(side * (widest + tuning.flankDegrees * float(i)), tuning.flankAttack, 0);
    }
    if (gun.astern)
        send(180, gun.attack, 0);
    m_events.push_back({EventId::Fired, s.player.position, 0, int(s.weapon)});
}

void Rules::moveDrone()
{
    State &s = m_state;
    const auto drone = Drone(s.upgrades.drone);
    if (drone == Drone::None)
        return;
    Vec2 place = s.player.position
        + Vec2::fromAngle(tuning.droneSpin * secondsIn(s.step)) * tuning.droneOrbit;
    if (drone == Drone::Collector) {
        const auto away = [&](const Pickup &p) { return distance(p.body.position, s.drone); };
        const Vec2 to =
            (s.pickups.empty() ? place : std::ranges::min(s.pickups, {}, away).body.position)
            - s.drone;
        place = s.drone + to.unit() * std::min(to.length(), tuning.droneSpeed * StepSeconds);
    }
    s.drone = place;
    if (!mayFire())
        return;
    if (drone == Drone::Gunner && s.step % stepsIn(tuning.droneFireSeconds) == 0) {
        if (const Vec2 way = aimAtNearest(place); way != Vec2{})
            s.bullets.push_back(
                {{place, way * tuning.bulletSpeed}, tuning.bulletHitPoints, tuning.droneAttack});
    } else if (drone == Drone::Guard) {
        m_grid.queryDisc(place, tuning.droneReach, [&](const Grid::Entry &entry) {
            if (Unit &unit = s.units[entry.id]; !traitsOf(unit.kind).boss && unit.flash == 0)
                harm(unit, 2 * tuning.droneAttack);
        });
    }
}

void Rules::moveBullets()
{
    constexpr float Half = tuning.bulletSize / 2;
    // The box covers the whole of this step's flight, so that nothing can be passed through.
    const auto sweep = [&](int index) {
        const Body &body = m_state.bullets[index].body;
        const Vec2 half = body.velocity * (StepSeconds / 2);
        return Grid::Box{body.position + half, {Half + std::abs(half.x), Half + std::abs(half.y)}};
    };
    m_grid.queryEach(int(m_state.bullets.size()), sweep, [&](int index, const Grid::Entry &entry) {
        Bullet &bullet = m_state.bullets[index];
        if (distance(bullet.body.position, entry.centre) < entry.halfSize + tuning.bulletSize)
            strike(bullet, entry.id);
    });
    for (Bullet &bullet : m_state.bullets) {
        Body &body = bullet.body;
        if (bullet.weapon == Weapon::Seeker && bullet.stepsLeft % tuning.seekSteps == 0) {
            if (const Vec2 way = aimAtNearest(body.position); way != Vec2{})
                body.velocity = Vec2::fromAngle(turnedTowards(body.velocity.angle(), way.angle(),
                                                              radians(tuning.seekDegrees)))
                    * tuning.bulletSpeed;
        }
        if (const Vec2 drift = m_field.drift(body.position); drift != Vec2{})
            body.velocity = (body.velocity + drift * (tuning.bulletBend * StepSeconds)).unit()
                * tuning.bulletSpeed;
        body.advance(StepSeconds);
        if (bullet.weapon == Weapon::Ricochet)
            m_field.confine(body, Half, 1);
        if (--bullet.stepsLeft <= 0 || m_field.room(body.position) < 0)
            bullet.hitPoints = 0;
    }
    std::erase_if(m_state.bullets, [](const Bullet &bullet) { return bullet.hitPoints <= 0; });
}

void Rules::strike(Bullet &bullet, int index)
{
    std::vector<Unit> &units = m_state.units;
    const Traits &traits = traitsOf(units[index].kind);
    if (bullet.hitPoints <= 0 || units[index].hitPoints <= 0 || traits.immune)
        return;
    const bool pierced = bullet.weapon == Weapon::Lance && traits.shieldDegrees > 0;
    if (!pierced && blocks(m_state, units[index], bullet.body.position)) {
        bullet.hitPoints = 0;
        m_events.push_back({EventId::Blocked, bullet.body.position, 0, int(units[index].kind)});
        return;
    }
    bullet.hitPoints -= traits.attack;
    units[index].flash = stepsIn(tuning.flashSeconds);
    while (index > 0 && isLink(units[index].kind))
        --index;
    m_events.push_back({EventId::Hit, bullet.body.position, 0, int(units[index].kind)});
    harm(units[index], bullet.attack);
}

void Rules::bomb()
{
    --m_state.bombs;
    ++m_state.bombsUsed;
    m_events.push_back({EventId::Bombed, m_state.player.position});
    for (Unit &unit : m_state.units)
        harm(unit, tuning.bombAttack);
    std::erase_if(m_born, [](const Unit &unit) { return unit.kind != Kind::Pod; });
}

void Rules::blast(Vec2 centre, float radius)
{
    const int before = m_state.kills;
    for (Unit &unit : m_state.units) {
        if (unit.warning == 0
            && distance(unit.body.position, centre) < radius + traitsOf(unit.kind).size / 2)
            harm(unit, tuning.blastAttack, tuning.blastPointsFactor);
    }
    m_state.bestBlast = std::max(m_state.bestBlast, m_state.kills - before);
    m_events.push_back({EventId::Blast, centre, m_state.kills - before, int(radius)});
}

void Rules::harm(Unit &unit, int attack, int pointsFactor)
{
    const Traits &traits = traitsOf(unit.kind);
    if (unit.hitPoints <= 0 || isLink(unit.kind))
        return;
    unit.hitPoints -= attack;
    unit.flash = stepsIn(tuning.flashSeconds);
    if (unit.hitPoints <= 0) {
        kill(unit, pointsFactor);
    } else if (traits.morph && unit.hitPoints <= traits.morph->atHitPoints) {
        morph(unit, traits.morph->into);
    }
}

void Rules::morph(Unit &boss, Kind into)
{
    State &s = m_state;
    const int left = boss.hitPoints;
    boss =
        makeUnit(into, boss.body.position, Vec2::fromAngle(boss.body.velocity.angle()), boss.wave);
    boss.hitPoints = left;
    if (traitsOf(into).pods > 0)
        addParts(boss, m_born);
    drop(boss.body.position, tuning.bossDrops / 2, tuning.mostBossTossSpeed);
    m_events.push_back({EventId::Morphed, boss.body.position, 0, int(into)});
    ++s.form;
    if (std::ranges::any_of(s.terms.shapes, [](const Shape &shape) { return shape.form > 0; })) {
        m_field = Field(s.terms.shapes, secondsIn(s.step), s.form);
        s.safeFor = std::max(s.safeFor, stepsIn(tuning.reshapeSeconds));
    }
}

void Rules::kill(Unit &unit, int pointsFactor)
{
    State &s = m_state;
    const Traits &traits = traitsOf(unit.kind);
    const Vec2 at = unit.body.position;
    const int points = traits.points * s.multiplier * pointsFactor;
    m_events.push_back(
        {traits.boss ? EventId::BossKilled : EventId::Killed, at, points, int(unit.kind)});
    s.score = std::min(MostScore, s.score + points);
    s.kills += !traits.minor && pointsFactor > 0;
    if (pointsFactor > 0)
        split(unit, m_born);
    if (traits.boss)
        drop(at, tuning.bossDrops, tuning.mostBossTossSpeed);
    else if (unit.slot % tuning.pointsPerDrop * traits.points % tuning.pointsPerDrop < traits.points
             && pointsFactor > 0)
        drop(at, 1, tuning.mostTossSpeed);

    Unit *const end = s.units.data() + s.units.size();
    for (Unit *link = &unit + 1; traits.tail && link != end && isLink(link->kind); ++link) {
        link->hitPoints = 0;
        m_events.push_back({EventId::Killed, link->body.position, 0, int(link->kind)});
    }
    if (traits.blastRadius > 0)
        blast(at, traits.blastRadius);
}

void Rules::drop(Vec2 place, int count, float mostSpeed)
{
    State &s = m_state;
    for (int i = 0; i < count; ++i) {
        const float speed = s.random.between(tuning.leastTossSpeed, mostSpeed);
        const Vec2 toss = Vec2::fromAngle(s.random.between(-Pi, Pi)) * speed;
        s.pickups.push_back({{place, toss},
                             ++s.dropsMade % tuning.dropsPerCoin == 0,
                             stepsIn(tuning.pickupSeconds)});
    }
}

} // namespace blaster
