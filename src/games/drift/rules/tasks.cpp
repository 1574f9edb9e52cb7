#include "games/drift/rules/endless.h"
#include "games/drift/rules/rules.h"

#include <utility>

namespace drift {

/// Runs the clock, and brings on waves and rain.
void Rules::direct()
{
    State &s = m_state;
    if (s.allDone()) {
        if (++s.calmFor >= tuning.betweenWavesSteps && s.layout.endless && s.lives > 0)
            beginWave();
        return;
    }
    countDown(s.clock);
    if (s.layout.seconds > 0 && s.clock == 0 && s.lives > 0)
        s.cause = Cause::Clock;
    for (int i = 0; const Group &group : s.layout.rain) {
        // Groups with the same period take turns.
        const int due = s.step + 97 * i++;
        if (group.every > 0 && due % group.every == 0 && std::ssize(s.things) < tuning.crowd) {
            Random course = s.random.branch(-s.step).branch(i);
            bring(group, course);
        }
    }
    if (s.step % tuning.litterSteps == 0 && !s.isAt(Task::Clear))
        topUp();
}

void Rules::topUp()
{
    const State &s = m_state;
    Random course = s.random.branch(-s.step).branch(Looks);
    for (Group group : s.layout.litter) {
        // The pieces of a rock count towards it.
        const Thing model{group.kind};
        const int each = std::max(1, model.traits().work);
        int work = 0;
        for (const Thing &thing : s.things) {
            if (thing.kind == group.kind || (thing.isRock() && model.isRock()))
                work += std::max(1, thing.traits().work);
        }
        if (work + each <= std::exchange(group.count, 1) * each
            && std::ssize(s.things) < tuning.crowd)
            bring(group, course);
    }
}

void Rules::beginWave()
{
    State &s = m_state;
    ++s.wave;
    ++s.flawless;
    s.layout = waveLayout(s.wave, s.shifting, s.random.branch(s.wave));
    s.done = s.calmFor = s.perchFor = 0;
    movePlanets();
    // Planets and edges may have come upon the ship.
    if (s.planetAt(s.ship.position, tuning.orbitDepth)) {
        s.ship = {s.layout.start};
        m_events.push_back({EventId::Jumped, s.ship.position});
    }
    if (!s.layout.planets.empty() || s.shifting)
        s.shieldFor = std::max(s.shieldFor, tuning.shieldSteps / 2);
    m_events.push_back({EventId::NewWave, {}, s.wave, int(themeOf(s.wave))});
    beginTask();
}

void Rules::beginTask()
{
    State &s = m_state;
    s.taskSteps = 0;
    s.progress = 0;
    s.towing = false;
    if (s.isAt(Task::Tow))
        m_born.push_back({Thing::Cargo, {s.task().at}});
    if (s.isAt(Task::Fight))
        beginFight();
    Random course = s.random.branch(s.wave).branch(s.done);
    for (const Group &group : s.task().brings)
        bring(group, course);
}

void Rules::bring(const Group &group, Random &course)
{
    const State &s = m_state;
    const float firstAngle = course.between(-Pi, Pi);
    for (int i = 0; i < group.count; ++i) {
        Thing thing{.kind = group.kind, .material = group.material, .wait = tuning.arrivalSteps};
        thing.look = course.below(Looks);
        thing.body.velocity = randomVelocity(course, 0.6F * group.speed, group.speed);
        thing.body.position =
            group.at == Vec2{} ? clearPoint(course, tuning.entryRadius) : group.at;
        if (group.ring > 0) {
            const Vec2 out = Vec2::fromAngle(firstAngle + 2 * Pi * float(i) / float(group.count));
            const Vec2 place = s.layout.planets.front().body.position + out * group.ring;
            const float speed = std::sqrt(s.gravityAt(place).length() * group.ring);
            thing.body = {place, out.perpendicular() * speed};
        } else if (thing.kind == Thing::Comet) {
            // From outside the field, through a place near the ship, with time to see its line.
            const Vec2 way = Vec2::fromAngle(course.between(-Pi, Pi));
            const Vec2 mark = s.ship.position + s.ship.velocity + randomVelocity(course, 0, 130);
            thing.body = {mark - way * (tuning.cometSpeed * tuning.cometWarningSeconds + 200),
                          way * tuning.cometSpeed};
        } else if (thing.isSaucer()) {
            thing.body.velocity = {thing.look % 2 == 0 ? tuning.saucerSpeed : -tuning.saucerSpeed};
            m_events.push_back({EventId::SaucerCame, thing.body.position});
        }
        m_born.push_back(thing);
    }
}

void Rules::followTask()
{
    State &s = m_state;
    const Task &task = s.task();
    ++s.taskSteps;
    bool finished = false;
    switch (task.kind) {
    case Task::Clear:
        s.progress = std::max(s.progress, float(s.workLeft()));
        // There is no hunt for the last pebble while more is to come.
        finished = s.workLeft() <= (&task == &s.layout.tasks.back() ? 0 : tuning.leftovers);
        break;
    case Task::Gate:
        finished = s.deadFor == 0 && distance(s.ship.position, s.placeOf(task)) < task.size;
        break;
    case Task::Land:
        finished = s.progress > 0;
        break;
    case Task::Tow:
        finished = std::ranges::any_of(s.things, [&](const Thing &thing) {
            return thing.kind == Thing::Cargo && s.towing
                && distance(thing.body.position, task.to) < tuning.dockRadius;
        });
        break;
    case Task::Orbit: {
        const Planet &planet = s.layout.planets[task.planet];
        const Vec2 out = s.ship.position - planet.body.position;
        if (s.deadFor == 0 && out.length() < planet.radius + tuning.orbitDepth)
            s.progress += cross(out, s.ship.velocity - planet.body.velocity) * StepSeconds
                / std::max(1.0F, out.lengthSquared());
        finished = s.taskShare() >= 1;
        break;
    }
    default:
        finished = s.taskShare() >= 1;
    }

    const auto holdsCrystal = [](const Thing &thing) {
        return thing.kind == Thing::Crystal || thing.material == Material::Ore;
    };
    if (finished) {
        finishTask();
    } else if (task.kind == Task::Gather && std::ranges::none_of(s.things, holdsCrystal)) {
        Random course = s.random.branch(-s.step);
        bring({Thing::Rock, Material::Ore, 2, 40}, course);
    }
}

void Rules::finishTask()
{
    State &s = m_state;
    const Task &task = s.task();
    const Edges before = s.edges();
    const Vec2 place = task.kind == Task::Tow ? task.to
        : task.kind == Task::Gate             ? s.placeOf(task)
        : task.kind == Task::Land             ? s.layout.planets[task.planet].body.position
                                              : s.ship.position;
    const int points = award(tuning.taskPoints, (s.isFast() ? 2.0F : 1.0F) * tuning.fastCharge);
    m_events.push_back({EventId::TaskDone, place, points, task.kind});
    std::erase_if(s.things, [](const Thing &thing) { return thing.kind == Thing::Cargo; });
    s.towing = false;
    if (task.kind != Task::Land)
        s.perchFor = 0;
    ++s.done;

    if (s.won()) {
        const int bonus = payBonus(s.clock / tuning.stepsPerSecond * tuning.pointsPerSecondLeft);
        m_events.push_back({EventId::Won, place, bonus});
        for (Thing &thing : s.things) {
            if (!thing.gone && thing.isTarget())
                m_events.push_back({EventId::Burst, thing.body.position, 0, thing.kind});
            thing.gone |= thing.isDanger();
        }
    } else if (!s.allDone()) {
        s.clock += s.layout.extraSeconds * tuning.stepsPerSecond;
        beginTask();
    } else if (s.flawless > 0) {
        const int bonus =
            payBonus(std::min(s.flawless, 100) * std::min(s.wave, 100) * tuning.flawlessPoints);
        m_events.push_back({EventId::Flawless, tuning.field / 2, bonus, s.flawless});
    }
    meetNewEdges(before);
}

void Rules::meetNewEdges(Edges before)
{
    State &s = m_state;
    if (s.edges() != before) {
        s.shieldFor = std::max(s.shieldFor, tuning.shieldSteps / 2);
        m_events.push_back({EventId::EdgesChanged, s.ship.position});
    }
}

} // namespace drift
