#include "games/drift/rules/rules.h"

#include <utility>

namespace drift {
namespace {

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

const std::vector<Event> &Rules::step(const Input &input)
{
    State &s = m_state;
    m_events.clear();
    if (outcome() != Outcome::Undecided)
        return m_events;

    ++s.step;
    direct();
    if (s.deadFor == 0)
        fly(input);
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

Outcome Rules::outcome() const
{
    return m_state.lives == 0 && m_state.deadFor >= tuning.respawnSteps / 2 ? Outcome::Lost
                                                                            : Outcome::Undecided;
}

/// Brings on waves and saucers, away from the ship.
void Rules::direct()
{
    State &s = m_state;
    const auto distant = [&](auto place) {
        for (;;) {
            if (const Vec2 point = place(); s.between(s.ship.position, point).length() > 220)
                return point;
        }
    };
    if (std::ranges::none_of(s.things, &Thing::isRock) && ++s.calmFor >= tuning.betweenWavesSteps) {
        s.calmFor = 0;
        ++s.wave;
        const float haste = std::min(45.0F, 4 * float(s.wave));
        for (int i = 0; i < std::min(tuning.mostRocks, 3 + s.wave); ++i)
            m_born.push_back(
                {.body = {distant([&] { return randomPoint(); }), randomVelocity(22, 40 + haste)},
                 .look = s.random.below(1000)});
        m_events.push_back({Event::NewWave});
    }
    if (s.step % tuning.saucerEverySteps == 0 && s.wave >= 2) {
        const Vec2 place = distant([&] {
            return Vec2{s.random.chance(0.5F) ? 20 : tuning.field.x - 20, randomPoint().y};
        });
        const Thing::Kind kind =
            s.random.chance(0.12F * float(s.wave - 2)) ? Thing::SmallSaucer : Thing::Saucer;
        m_born.push_back({kind, {place, {place.x < tuning.field.x / 2 ? 85.0F : -85.0F, 0}}});
        m_events.push_back({Event::SaucerCame, place});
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
        // Not until it has nearly come round, or it would first fly off the wrong way.
        s.thrusting |= input.stick.length() > tuning.thrustFromStick
            && std::abs(wrapped(input.stick.angle() - s.heading)) < 0.7F;
    }

    if (s.thrusting)
        s.ship.velocity += Vec2::fromAngle(s.heading) * (tuning.thrust * StepSeconds);
    const float speed = s.ship.velocity.length() * std::exp(-tuning.dragPerSecond * StepSeconds);
    s.ship.velocity = s.ship.velocity.unit() * std::min(speed, tuning.mostSpeed);
    move(s.ship, tuning.shipRadius, tuning.restitution);

    for (int *steps : {&s.tripleFor, &s.fireIn, &s.hyperspaceIn})
        countDown(*steps);
    if (s.shieldFor != 1 || roomAround(s.ship.position) > tuning.safeRadius)
        countDown(s.shieldFor);

    const auto pressed = [&](Action action) {
        return std::ranges::any_of(input.edges, [action](const Edge &edge) {
            return edge.action == action && edge.kind == Edge::Press;
        });
    };
    // A quick finger fires faster than a held one.
    if ((input.holds(Action::Primary) && s.fireIn == 0)
        || (pressed(Action::Primary) && s.fireIn <= tuning.fireSteps * 2 / 3))
        fire();
    if (s.hyperspaceIn == 0 && (pressed(Action::Secondary) || pressed(Action::Down)))
        hyperspace();
}

void Rules::fire()
{
    State &s = m_state;
    s.fireIn = tuning.fireSteps;
    for (const float aside : {0.0F, -0.14F, 0.14F}) {
        const Vec2 way = Vec2::fromAngle(s.heading + aside);
        if (aside != 0 && s.tripleFor == 0)
            break;
        ++s.shots;
        m_born.push_back({Thing::Shot, s.shotAlong(way)});
    }
    m_events.push_back({Event::Fired, s.ship.position});
}

void Rules::hyperspace()
{
    State &s = m_state;
    m_events.push_back({Event::Jumped, s.ship.position});
    s.ship = {randomPoint()};
    s.hyperspaceIn = tuning.hyperspaceRestSteps;
    m_events.push_back({Event::Jumped, s.ship.position});
    if (s.random.chance(tuning.hyperspaceRisk) && s.shieldFor == 0)
        crash();
}

void Rules::respawn()
{
    State &s = m_state;
    s.ship = {tuning.field / 2};
    for (int attempt = 0; attempt < 30 && roomAround(s.ship.position) < 2 * tuning.safeRadius;
         ++attempt) {
        if (const Vec2 place = randomPoint(); roomAround(place) > roomAround(s.ship.position))
            s.ship.position = place;
    }
    s.deadFor = 0;
    s.shieldFor = tuning.shieldSteps;
    m_events.push_back({Event::Jumped, s.ship.position});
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
        m_events.push_back({Event::Jumped, thing.body.position});
    } else if (thing.isSaucer() && thing.age % tuning.saucerFireSteps == 0) {
        thing.body.velocity.y = 60 * float(s.random.below(3) - 1);
        const float error = thing.kind == Thing::SmallSaucer ? 0.15F : 0.9F;
        const Vec2 way = Vec2::fromAngle(s.between(thing.body.position, s.ship.position).angle()
                                         + s.random.between(-error, error));
        m_born.push_back(
            {Thing::HostileShot, {thing.body.position, way * tuning.hostileShotSpeed}});
        m_events.push_back({Event::SaucerFired, thing.body.position});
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
    m_events.push_back({.type = Event::Collected, .position = s.ship.position, .kind = prize});
}

void Rules::shatter(Thing &thing)
{
    constexpr int Points[] = {20, 50, 100, 200, 1000, 0, 0};
    State &s = m_state;
    thing.gone = true;
    const int before = std::exchange(s.score, std::min(999'999'999, s.score + Points[thing.kind]));
    m_events.push_back({Event::Burst, thing.body.position, thing.radius(), s.score - before});
    if (s.score / tuning.pointsPerLife > before / tuning.pointsPerLife)
        grant(Thing::Life);
    for (int i = 0; i < 2 && thing.kind < Thing::Pebble; ++i) {
        const Vec2 velocity =
            thing.body.velocity * 0.6F + randomVelocity(35, 75 + 30 * float(thing.kind));
        m_born.push_back({.kind = Thing::Kind(thing.kind + 1),
                          .body = {thing.body.position, velocity},
                          .look = s.random.below(1000)});
    }
    if (thing.isSaucer() || s.random.chance(tuning.pickupChance)) {
        const Thing::Kind prize = s.random.chance(0.12F) ? Thing::Life
            : s.random.chance(0.6F)                      ? Thing::TripleFire
                                                         : Thing::Shield;
        m_born.push_back({prize, {thing.body.position, randomVelocity(10, 25)}});
    }
}

void Rules::crash()
{
    State &s = m_state;
    s.lives = std::max(0, s.lives - 1);
    s.deadFor = 1;
    s.tripleFor = 0;
    s.thrusting = false;
    m_events.push_back({Event::Crashed, s.ship.position});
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

Vec2 Rules::randomPoint()
{
    return {m_state.random.between(50, tuning.field.x - 50),
            m_state.random.between(50, tuning.field.y - 50)};
}

Vec2 Rules::randomVelocity(float least, float most)
{
    const Vec2 way = Vec2::fromAngle(m_state.random.between(-Pi, Pi));
    return way * m_state.random.between(least, most);
}

} // namespace drift
