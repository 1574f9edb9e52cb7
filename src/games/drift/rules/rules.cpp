#include "games/drift/rules/rules.h"

#include "core/ranges.h"

#include <utility>

namespace drift {
namespace {

constexpr int Looks = 1000;

Vec2 randomPoint(Random &random)
{
    return {random.between(tuning.margin, tuning.field.x - tuning.margin),
            random.between(tuning.margin, tuning.field.y - tuning.margin)};
}

Vec2 randomVelocity(Random &random, float least, float most)
{
    const Vec2 way = Vec2::fromAngle(random.between(-Pi, Pi));
    return way * random.between(least, most);
}

void countDown(int &steps)
{
    steps -= steps > 0;
}

} // namespace

Rules::Rules(bool walled, std::uint32_t seed)
    : m_state{.random = Random(seed), .walled = walled}
{
    direct();
    m_state.things.swap(m_born);
}

const Events &Rules::step(Inputs inputs)
{
    State &s = m_state;
    m_events.clear();
    if (outcome() != Outcome::Undecided)
        return m_events;

    ++s.step;
    direct();
    if (s.deadFor == 0)
        fly(inputs[0]);
    else if (++s.deadFor >= tuning.respawnSteps && s.lives > 0)
        respawn();
    for (Thing &thing : s.things)
        drive(thing);
    collide();

    std::erase_if(s.things, [](const Thing &thing) { return thing.gone; });
    s.things.insert(s.things.end(), m_born.begin(), m_born.end());
    m_born.clear();
    return m_events;
}

Outcome Rules::outcome(int /*seat*/) const
{
    return m_state.lives == 0 && m_state.deadFor >= tuning.respawnSteps / 2 ? Outcome::Lost
                                                                            : Outcome::Undecided;
}

/// Brings on waves and saucers, away from the ship.
void Rules::direct()
{
    State &s = m_state;
    // Moved, not drawn again, which would shift all that comes after.
    const auto tooNear = [&](Vec2 place) {
        return s.between(s.ship.position, place).length() <= tuning.entryRadius;
    };
    if (std::ranges::none_of(s.things, &Thing::isRock) && ++s.calmFor >= tuning.betweenWavesSteps) {
        s.calmFor = 0;
        Random course = s.random.branch(++s.wave);
        const float haste = std::min(tuning.mostHaste, tuning.hastePerWave * float(s.wave));
        for (int i = 0; i < std::min(tuning.mostRocks, tuning.extraRocks + s.wave); ++i) {
            Vec2 place = randomPoint(course);
            if (tooNear(place))
                place.x = std::fmod(place.x + tuning.field.x / 2, tuning.field.x);
            const Vec2 velocity =
                randomVelocity(course, tuning.leastRockSpeed, tuning.mostRockSpeed + haste);
            m_born.push_back({.body = {place, velocity}, .look = course.below(Looks)});
        }
        m_events.push_back({EventId::NewWave, {}, s.wave});
    }
    if (s.step % tuning.saucerEverySteps == 0 && s.wave >= tuning.firstSaucerWave) {
        Random course = s.random.branch(-s.step);
        const bool fromLeft = course.chance(0.5F);
        Vec2 place{fromLeft ? tuning.saucerMargin : tuning.field.x - tuning.saucerMargin,
                   randomPoint(course).y};
        if (tooNear(place))
            place.y = std::fmod(s.ship.position.y + tuning.field.y / 2, tuning.field.y);
        const bool isSmall =
            course.chance(tuning.smallSaucerChancePerWave * float(s.wave - tuning.firstSaucerWave));
        m_born.push_back({.kind = isSmall ? Thing::SmallSaucer : Thing::Saucer,
                          .body = {place, {fromLeft ? tuning.saucerSpeed : -tuning.saucerSpeed, 0}},
                          .look = course.below(Looks)});
        m_events.push_back({EventId::SaucerCame, place});
    }
}

void Rules::fly(const Input &input)
{
    State &s = m_state;
    const float most = radians(tuning.turnDegreesPerSecond) * StepSeconds;
    s.heading =
        wrapped(s.heading + most * float(input.holds(Action::Right) - input.holds(Action::Left)));
    s.thrusting = input.holds(Action::Up);
    if (input.stick != Vec2{}) {
        s.heading = turnedTowards(s.heading, input.stick.angle(), most);
        s.thrusting |= input.stick.length() > tuning.thrustFromStick
            && std::abs(wrapped(input.stick.angle() - s.heading)) < tuning.thrustWithinRadians;
    }

    if (s.thrusting)
        s.ship.velocity += Vec2::fromAngle(s.heading) * (tuning.thrust * StepSeconds);
    const float speed = s.ship.velocity.length() * maths::exp(-tuning.dragPerSecond * StepSeconds);
    s.ship.velocity = s.ship.velocity.unit() * std::min(speed, tuning.mostSpeed);
    move(s.ship, tuning.shipRadius, tuning.restitution);

    for (int *steps : {&s.tripleFor, &s.fireIn, &s.hyperspaceIn})
        countDown(*steps);
    if (s.shieldFor != 1 || roomAround(s.ship.position) > tuning.safeRadius)
        countDown(s.shieldFor);

    if ((input.holds(Action::Primary) && s.fireIn == 0)
        || (input.pressed(Action::Primary) && s.fireIn <= tuning.fireSteps - tuning.quickFireSteps))
        fire();
    if (s.hyperspaceIn == 0 && (input.pressed(Action::Secondary) || input.pressed(Action::Down)))
        hyperspace();
}

void Rules::fire()
{
    State &s = m_state;
    s.fireIn = tuning.fireSteps;
    for (const float aside : {0.0F, -tuning.tripleRadians, tuning.tripleRadians}) {
        const Vec2 way = Vec2::fromAngle(s.heading + aside);
        if (aside != 0 && s.tripleFor == 0)
            break;
        ++s.shots;
        m_born.push_back({Thing::Shot, s.shotAlong(way)});
    }
    m_events.push_back({EventId::Fired, s.ship.position});
}

void Rules::hyperspace()
{
    State &s = m_state;
    m_events.push_back({EventId::Jumped, s.ship.position});
    s.ship = {randomPoint(s.random)};
    s.hyperspaceIn = tuning.hyperspaceRestSteps;
    m_events.push_back({EventId::Jumped, s.ship.position});
    if (s.random.chance(tuning.hyperspaceRisk) && s.shieldFor == 0)
        crash();
}

void Rules::respawn()
{
    State &s = m_state;
    s.ship = {tuning.field / 2};
    for (int attempt = 0;
         attempt < tuning.respawnAttempts && roomAround(s.ship.position) < 2 * tuning.safeRadius;
         ++attempt) {
        if (const Vec2 place = randomPoint(s.random);
            roomAround(place) > roomAround(s.ship.position))
            s.ship.position = place;
    }
    s.deadFor = 0;
    s.shieldFor = tuning.shieldSteps;
    m_events.push_back({EventId::Jumped, s.ship.position});
}

void Rules::move(Body &body, float radius, float restitution) const
{
    // On a torus the centre wraps, and the rest is seen, and hit, on both sides.
    body.advance(StepSeconds);
    Boundary::around(tuning.field, m_state.walled ? Boundary::Bounce : Boundary::Wrap, restitution)
        .apply(body, m_state.walled ? radius : 0);
}

void Rules::drive(Thing &thing)
{
    State &s = m_state;
    ++thing.age;
    move(thing.body, thing.radius(), 1);
    const int life = thing.kind == Thing::Shot ? tuning.shotSteps
        : thing.kind == Thing::HostileShot     ? tuning.hostileShotSteps
        : thing.isSaucer()                     ? tuning.saucerSteps
                                               : tuning.pickupSteps;
    thing.gone = !thing.isRock() && thing.age >= life;

    if (thing.isSaucer() && thing.gone) {
        m_events.push_back({EventId::Jumped, thing.body.position});
    } else if (thing.isSaucer() && thing.age % tuning.saucerFireSteps == 0) {
        thing.body.velocity.y = tuning.saucerSwerve * float(s.random.below(3) - 1);
        const float error = thing.kind == Thing::SmallSaucer ? tuning.smallSaucerErrorRadians
                                                             : tuning.saucerErrorRadians;
        const Vec2 way = Vec2::fromAngle(s.between(thing.body.position, s.ship.position).angle()
                                         + s.random.between(-error, error));
        m_born.push_back(
            {Thing::HostileShot, {thing.body.position, way * tuning.hostileShotSpeed}});
        m_events.push_back({EventId::SaucerFired, thing.body.position});
    }
}

void Rules::collide()
{
    State &s = m_state;
    m_grid.refill(s.things.size(), [&](auto insert) {
        for (int i = 0; i < std::ssize(s.things); ++i)
            insert({s.things[i].body.position, s.things[i].radius(), i});
    });
    const auto touching = [&](Vec2 position, float radius, auto meet) {
        forEachImage(s, position, radius + Thing().radius(), [&](Vec2 image) {
            m_grid.queryDisc(image, radius, [&](const Grid::Entry &entry) {
                if (!s.things[entry.id].gone)
                    meet(s.things[entry.id]);
            });
        });
    };

    for (Thing &shot : s.things) {
        if (shot.kind != Thing::Shot)
            continue;
        touching(shot.body.position, shot.radius(), [&](Thing &target) {
            if (!shot.gone && (target.isRock() || target.isSaucer())) {
                shot.gone = true;
                ++s.hits;
                shatter(target);
            }
        });
    }
    if (s.deadFor == 0)
        touching(s.ship.position, tuning.shipRadius, [&](Thing &thing) { meetShip(thing); });
}

void Rules::meetShip(Thing &thing)
{
    State &s = m_state;
    if (thing.isPickup()) {
        thing.gone = true;
        grant(thing.kind);
    } else if (thing.isDanger() && s.shieldFor == 0 && s.deadFor == 0) {
        shatter(thing);
        crash();
    }
}

void Rules::grant(Thing::Kind prize)
{
    State &s = m_state;
    if (prize == Thing::Life)
        s.lives = std::min(tuning.mostLives, s.lives + 1);
    else
        (prize == Thing::Shield ? s.shieldFor : s.tripleFor) = tuning.powerSteps;
    m_events.push_back({EventId::Collected, s.ship.position, 0, prize});
}

void Rules::shatter(Thing &thing)
{
    State &s = m_state;
    thing.gone = true;
    const int before = std::exchange(s.score, std::min(MostScore, s.score + thing.points()));
    m_events.push_back({EventId::Burst, thing.body.position, s.score - before, thing.kind});
    if (s.score / tuning.pointsPerLife > before / tuning.pointsPerLife)
        grant(Thing::Life);
    if (!thing.isRock() && !thing.isSaucer())
        return;

    Random course = s.random.branch(s.wave).branch(thing.look).branch(thing.kind);
    for (int i = 0; i < 2 && thing.kind < Thing::Pebble; ++i) {
        const Vec2 velocity = thing.body.velocity * tuning.splitSpeedKept
            + randomVelocity(course, tuning.leastSplitSpeed,
                             tuning.mostSplitSpeed + tuning.splitHaste * float(thing.kind));
        m_born.push_back({.kind = Thing::Kind(thing.kind + 1),
                          .body = {thing.body.position, velocity},
                          .look = course.below(Looks)});
    }
    if (thing.isSaucer() || course.chance(tuning.pickupChance)) {
        const Thing::Kind prize = course.chance(tuning.lifeChance) ? Thing::Life
            : course.chance(tuning.tripleChance)                   ? Thing::TripleFire
                                                                   : Thing::Shield;
        m_born.push_back(
            {prize,
             {thing.body.position,
              randomVelocity(course, tuning.leastPickupSpeed, tuning.mostPickupSpeed)}});
    }
}

void Rules::crash()
{
    State &s = m_state;
    s.lives = std::max(0, s.lives - 1);
    s.deadFor = 1;
    s.tripleFor = 0;
    s.thrusting = false;
    m_events.push_back({EventId::Crashed, s.ship.position});
}

float Rules::roomAround(Vec2 point) const
{
    float room = tuning.field.x;
    for (const Thing &thing : m_state.things) {
        if (thing.isDanger())
            room = std::min(room,
                            m_state.between(point, thing.body.position).length() - thing.radius());
    }
    return room;
}

} // namespace drift
