#include "games/drift/rules/layout.h"

#include "core/ranges.h"

namespace drift {

bool Layout::isValid() const
{
    constexpr float Far = 2000;
    const auto isPlanet = [](const Planet &planet) {
        return planet.kind < Planet::Count && within(planet.centre, Far)
            && within(planet.radius, 10, 250) && within(planet.pull, 0, 1000)
            && within(planet.orbit, 0, Far) && within(planet.turnRate, -7, 7)
            && within(planet.angle, -7, 7) && within(planet.swellsTo, 0, 250)
            && within(planet.body.position, 2 * Far) && within(planet.body.velocity, 7 * Far);
    };
    const auto isGroup = [&](const Group &group) {
        return group.kind < Thing::Count && group.material < Material::Count
            && within(group.count, 1, 30) && within(group.speed, 0, 500) && within(group.at, Far)
            && within(group.ring, 0, planets.empty() ? 0 : Far) && isTally(group.every);
    };
    const auto isRule = [](Boundary::Rule rule) {
        return within(rule, Boundary::Remove, Boundary::Bounce);
    };
    const auto areEdges = [&](Edges edges) { return isRule(edges.ends) && isRule(edges.sides); };
    const auto isTask = [&](const Task &task) {
        const bool needsPlanet = task.kind == Task::Land || task.kind == Task::Orbit;
        return task.kind < Task::Count && within(task.at, Far) && within(task.to, Far)
            && within(task.size, 10, 200) && within(task.count, 1, 600)
            && within(task.planet, 0, needsPlanet ? int(planets.size()) - 1 : 0)
            && within(task.angle, -7, 7) && task.boss < Boss::Count && areEdges(task.edges)
            && task.phases() <= MostPhases && std::ranges::all_of(task.arenas, areEdges)
            && std::ranges::all_of(task.brings, isGroup);
    };
    return within(world, 1, WorldCount) && within(start, Far) && within(wind, 300)
        && within(seconds, 0, 600) && within(extraSeconds, 0, 600)
        && within(ships, 1, tuning.mostLives) && within(gunSpeed, 100, 600) && !tasks.empty()
        && std::ranges::all_of(planets, isPlanet) && std::ranges::all_of(tasks, isTask)
        && std::ranges::all_of(rain, isGroup) && std::ranges::all_of(litter, isGroup);
}

} // namespace drift
