#include "games/blaster/blasterscene.h"

#include "games/blaster/rules/behaviours.h"
#include "games/blaster/rules/guards.h"
#include "games/blaster/terrain.h"

namespace blaster {
namespace {

void drawMarker(Batch &batch, const Moment &moment, const Marker &marker)
{
    const Vec2 at = marker.place;
    const float grown = std::min(1.0F, 0.2F + secondsIn(marker.age) / 0.3F);
    const float beat = moment.throb(1.5F);
    switch (marker.type) {
    case Marker::Type::Gate: {
        const Vec2 arm = marker.arm() * grown;
        batch.addLine(Ground::Beam, at - arm, at + arm, 15 + 4 * beat, Cyan.glowing().faded(0.6F));
        batch.addLine(Ground::Beam, at - arm, at + arm, 4, Tint{});
        for (const float end : {-1.0F, 1.0F})
            batch.add(Ground::Post, at + arm * end, 17, Cyan, arm.unit() * -end);
        break;
    }
    case Marker::Type::Zone: {
        const float radius = marker.radius() * grown;
        batch.add(Ground::Disc, at, radius, Cyan.glowing().faded(marker.spent > 0 ? 0.24F : 0.08F));
        addArc(batch, Ground::Beam, at, radius, 0, 2 * Pi, 3, Cyan.faded(0.5F));
        addArc(batch, Ground::Beam, at, radius, 0, 2 * Pi * marker.shareLeft(),
               marker.spent > 0 ? 8 : 4, Cyan);
        batch.add(Ground::Sight, at, 22, Cyan.glowing().faded(0.45F));
        break;
    }
    case Marker::Type::Core: {
        batch.add(Ground::Glow, at, 70, Cyan.glowing().faded(0.6F));
        batch.add(Ground::Ring, at, (36 + 9 * beat) * grown, Cyan.glowing());
        batch.add(Ground::Core, at, 27 * grown, Tint{}, Vec2::fromAngle(moment.seconds()));
        const Vec2 ship = moment.placeOf(moment.state().player);
        const Vec2 way = (at - ship).unit();
        if (distance(at, ship) > 120)
            batch.add(Ground::Chevron, ship + way * 50, 10, Cyan.glowing(), way);
        if (const std::vector<Vec2> &route = moment.state().terms.route; !route.empty())
            batch.add(Ground::Ring, route[(moment.state().cores + 1) % route.size()], 26,
                      Cyan.glowing().faded(0.35F));
        break;
    }
    default:
        batch.add(Ground::Glow, at, 60, Cyan.glowing().faded(0.5F));
        batch.add(int(Ground::FirstCrate) + std::max(0, int(marker.weapon) - 1), at,
                  (24 + 3 * beat) * grown, tintOf(marker.weapon));
        addArc(batch, Ground::Beam, at, 36, 0,
               2 * Pi * (1 - secondsIn(marker.age) / tuning.crateSeconds), 3, Cyan);
    }
}

void drawBeacon(Batch &batch, const Moment &moment)
{
    const State &state = moment.state();
    const Vec2 at = tuning.field / 2;
    const float pitch = 2 * Pi / float(state.terms.beacon);
    batch.add(Ground::Glow, at, 80 + 14 * moment.throb(0.7F), Cyan.glowing().faded(0.6F));
    batch.add(Ground::Beacon, at, tuning.beaconRadius + 8, Tint{},
              Vec2::fromAngle(moment.seconds() / 2));
    for (int i = 0; i < state.terms.beacon - state.beaconHits; ++i)
        addArc(batch, Ground::Solid, at, tuning.beaconRadius + 16, pitch * float(i), 0.8F * pitch,
               3, Cyan);
}

/// A white-hot bolt in a pool of light, with a tail that reaches no further back than the ship.
void drawBullet(Batch &batch, const Moment &moment, const Bullet &bullet)
{
    const Vec2 at = moment.placeOf(bullet.body);
    const Vec2 way = bullet.body.velocity.unit();
    const Vec2 along = way * std::min(34.0F, 8 + 1.3F * float(bullet.attack));
    const Tint tint = tintOf(bullet.weapon).glowing();
    const float width = (bullet.attack > tuning.flankAttack ? 13.0F : 9.0F) * boostOf(batch);
    const float tail = std::min(85.0F, distance(at, moment.state().player.position));
    batch.add(Ground::Glow, at, 2.6F * width, tint.faded(0.3F));
    batch.addLine(Ground::Bolt, at - way * tail, at, 0.7F * width, tint.faded(0.4F));
    batch.addLine(Ground::Bolt, at - along, at + along, width, tint);
    batch.addLine(Ground::Bolt, at - along / 2, at + along, width / 2, Tint{}.glowing());
}

/// Where a unit is about to appear, dash, fire or strike.
void drawWarning(Batch &batch, const Moment &moment, const Unit &unit)
{
    const Traits &traits = traitsOf(unit.kind);
    const Vec2 at = unit.body.position;
    const Tint tint = tintOf(unit.kind).glowing();
    if (unit.kind == Kind::Strike) {
        const float radius = traits.size / 2 + 4;
        batch.add(Ground::Disc, at, radius * (1 - secondsIn(unit.warning) / tuning.strikeSeconds),
                  Danger.glowing().faded(0.45F));
        addArc(batch, Ground::Beam, at, radius, 0, 2 * Pi, 5, Danger);
        batch.add(Ground::Sight, at, 26, Danger);
    } else if (unit.warning > 0 && traits.boss) {
        const float left = secondsIn(unit.warning) / tuning.entranceSeconds;
        for (const float reach : {0.0F, 200.0F, 450.0F})
            addArc(batch, Ground::Beam, at, traits.size / 2 + reach * left, 0, 2 * Pi, 6,
                   tint.faded(1.1F - left));
    } else if (unit.warning > 0 && unit.kind == Kind::Barb) {
        batch.add(Ground::Ring, at, 0.7F * traits.size, Danger);
    } else if (unit.warning > 0 && traits.points >= tuning.pointsPerDrop) {
        const float left = secondsIn(unit.warning) / tuning.mostWarningSeconds;
        batch.add(Ground::Ring, at, traits.size * (0.7F + 0.9F * left),
                  tint.faded(0.75F - 0.55F * left));
    } else if (unit.line != Vec2{} && traits.windUpSeconds > 0) {
        const float ripe = 1 - secondsIn(unit.actIn) / traits.windUpSeconds;
        const float length = traits.dash ? traits.dash->speed * traits.dash->seconds : 1200;
        forEachLine(unit, [&](Vec2 way) {
            batch.addLine(Ground::Beam, at, endOfLine(moment.rules.field(), at, way, length),
                          traits.dash ? traits.size / 2 : 3 + 4 * ripe,
                          tint.faded(0.2F + 0.5F * ripe));
        });
    } else if (traits.pulse && traits.pulse->pull > 0 && opensIn(unit) == 0) {
        batch.add(Ground::Vortex, at, 260, tint.faded(0.35F),
                  Vec2::fromAngle(moment.calm ? 0 : 2 * moment.seconds()));
    }
}

} // namespace

void Scene::clear()
{
    m_sparks.clear();
    m_floor = {};
    m_wreck.reset();
}

void Scene::step(const Rules &rules, const Events &events)
{
    const State &state = rules.state();
    m_sparks.step(StepSeconds);
    m_floor.step();
    for (const Bullet &bullet : state.bullets)
        m_floor.push(bullet.body.position, 70, 13);
    for (const Piece &piece : rules.field().pieces()) {
        if (piece.shape.role == Shape::Role::Well)
            m_floor.push(piece.centre, piece.shape.half.x, -14);
    }
    if (state.lives > 0 && state.step % 2 == 0 && state.course != Vec2{}) {
        m_sparks.add({.picture = int(Ground::Glow),
                      .position = state.player.position - state.course * 10,
                      .tint = Cyan.glowing().faded(0.7F),
                      .speed = 25,
                      .halfSize = 10,
                      .seconds = 0.45F,
                      .drift = state.course * -60});
    }
    if (const Unit *boss = state.boss(); boss && boss->warning > 0)
        m_floor.push(boss->body.position, 420, -16);
    if (m_wreck)
        stepWreck(*m_wreck);
    for (const Event &event : events)
        answer(event);
}

void Scene::stepWreck(Wreck &wreck)
{
    const int age = ++wreck.age;
    const float radius = traitsOf(wreck.kind).size / 2;
    if (age < Wreck::BurstStep && age % 14 == 0) {
        answer({EventId::Blast, wreck.place + Vec2::fromAngle(float(age)) * radius, 0, 70});
    } else if (age == Wreck::BurstStep) {
        answer({EventId::Morphed, wreck.place, 0, int(wreck.kind)});
        answer({EventId::Blast, wreck.place, 0, 900});
    } else if (age == Wreck::LastStep) {
        m_wreck.reset();
    }
}

void Scene::answer(const Event &event)
{
    const Vec2 at = event.place;
    const auto spray = [&](Tint colour, int count, float speed, float seconds) {
        m_sparks.add({.picture = int(Ground::Spark),
                      .position = at,
                      .tint = colour.glowing(),
                      .count = count,
                      .speed = speed,
                      .halfSize = 6 + std::min(speed, 900.0F) / 40,
                      .growth = -0.7F,
                      .seconds = seconds});
    };
    const auto swell = [&](Ground picture, Tint colour, float from, float to, float seconds) {
        m_sparks.add({.picture = int(picture),
                      .position = at,
                      .tint = colour.glowing(),
                      .halfSize = from,
                      .growth = to / from - 1,
                      .seconds = seconds});
    };
    const auto shock = [&](Tint colour, float radius) {
        spray(colour, int(radius / 3), 3.5F * std::min(radius, 400.0F), 0.9F);
        swell(Ground::Ring, colour, 10, 1.15F * radius, 0.3F + radius / 2000);
        m_floor.push(at, 1.4F * radius, 800);
    };
    const auto kind = [&] { return Kind(event.subject); };

    switch (EventId(event.id.index)) {
    case EventId::Fired:
        swell(Ground::Glow, tintOf(Weapon(event.subject)).faded(0.5F), 110, 80, 0.16F);
        break;
    case EventId::Appeared:
        m_floor.push(at, 70, -90);
        break;
    case EventId::Struck:
        swell(Ground::Glow, Tint{}, 80, 120, 0.3F);
        shock(tintOf(kind()), traitsOf(kind()).size / 2);
        break;
    case EventId::Hit:
        spray(tintOf(kind()), 2, 220, 0.25F);
        break;
    case EventId::Blocked:
        spray(Tint::of(0x8890B0), 2, 160, 0.2F);
        break;
    case EventId::Killed: {
        const float size = std::min(44.0F, traitsOf(kind()).size);
        spray(tintOf(kind()), int(size * size / 17), 380 + 14 * size, 0.7F + size / 60);
        spray(Tint{}, int(size / 4), 620 + 10 * size, 0.35F);
        swell(Ground::Glow, tintOf(kind()), 2.4F * size, 3.2F * size, 0.22F);
        swell(Ground::Ring, tintOf(kind()), size / 2, 2.6F * size, 0.28F);
        m_floor.push(at, 70 + 2 * size, 13 * size);
        break;
    }
    case EventId::BossCame:
    case EventId::Morphed:
        shock(tintOf(kind()), 480);
        break;
    case EventId::BossKilled:
        m_wreck = Wreck{kind(), at};
        break;
    case EventId::Gem:
        spray(Green, 2, 110, 0.25F);
        break;
    case EventId::Coin:
        spray(Gold, 5, 130, 0.3F);
        break;
    case EventId::Hurt:
        shock(Cyan, tuning.shockRadius);
        break;
    case EventId::Bombed:
    case EventId::Won:
        shock(Cyan, m_wreck ? 100 : 800);
        break;
    case EventId::Blast:
        shock(Gold, float(event.subject));
        break;
    case EventId::Armed:
    case EventId::Core:
    case EventId::EnteredZone:
        shock(Cyan, 70);
        break;
    case EventId::BeaconHit:
        shock(Danger, 110);
        break;
    default:
        break;
    }
}

void Scene::draw(Batch &batch, const Moment &moment) const
{
    const State &state = moment.state();
    drawTerrain(batch, moment, m_floor);
    if (state.terms.beacon > state.beaconHits)
        drawBeacon(batch, moment);
    for (const Marker &marker : state.markers)
        drawMarker(batch, moment, marker);
    m_sparks.draw(batch, moment.lag);

    for (const Pickup &pickup : state.pickups) {
        const Tint tint =
            (pickup.coin ? Gold : Green).faded(secondsIn(pickup.stepsLeft) / 1.5F + 0.2F);
        batch.add(pickup.coin ? Ground::Coin : Ground::Gem, moment.placeOf(pickup.body),
                  (pickup.coin ? 14.0F : 13.0F) * boostOf(batch), tint,
                  Vec2::fromAngle(float(pickup.stepsLeft) / 40));
    }
    for (const Bullet &bullet : state.bullets)
        drawBullet(batch, moment, bullet);
    // Halos fade out as the field fills: a crowd of them would be a fog, and slow to draw.
    const float halo = 0.4F * std::min(1.0F, 2 - float(state.units.size()) / 70);
    for (const Unit &unit : state.units) {
        drawWarning(batch, moment, unit);
        if (halo > 0 && isPresent(unit) && !isOfBoss(unit.kind))
            batch.add(Ground::Glow, moment.placeOf(unit), 10 + 1.1F * traitsOf(unit.kind).size,
                      tintOf(unit.kind).glowing().faded(halo));
    }
    // A pool of dark keeps sparks off the ship. It lies under the enemies, and hides none.
    if (state.lives > 0) {
        for (const float size : {95.0F, 70.0F, 60.0F})
            batch.add(Ground::Glow, moment.placeOf(state.player), size, Black);
        batch.add(Ground::Ring, moment.placeOf(state.player), 34, Cyan.glowing().faded(0.4F));
    }
}

} // namespace blaster
