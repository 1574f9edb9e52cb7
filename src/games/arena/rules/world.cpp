#include "games/arena/rules/world.h"

#include <array>
#include <utility>

namespace arena {
namespace {

Grid gridOver(float radius, float cellSize)
{
    return {{-radius, -radius}, {2 * radius, 2 * radius}, cellSize};
}

} // namespace

float World::radiusFor(std::size_t snakes)
{
    return std::max(tuning.leastArenaRadius, tuning.radiusPerRootSnake * std::sqrt(float(snakes)));
}

State World::emptyState(const Plan &plan)
{
    State state{.random = Random(plan.seed),
                .radius = radiusFor(plan.drivers.size()),
                .wildFood =
                    plan.foodPerSnake * std::max(tuning.leastFedSnakes, int(plan.drivers.size())),
                .birthMass = plan.birthMass,
                .timed = plan.timed || plan.format == Format::Ring,
                .lastStep = plan.seconds * tuning.stepsPerSecond,
                .format = plan.format,
                .feastSteps = tuning.feastSteps,
                .powers = {Power::Magnet, Power::Turbo, Power::Ghost, Power::Fang}};
    std::array<int, TeamCount> sizes{};
    for (const Driver driver : plan.drivers) {
        const int index = int(state.snakes.size());
        Snake snake{
            .driver = driver, .skin = botSkin(index, plan.reservedSkin), .mass = plan.birthMass};
        if (plan.mostHeadStart > 0 && driver != Driver::Person) {
            const float luck = state.random.between(0, 1);
            snake.mass += int(float(plan.mostHeadStart) * luck * luck * luck);
        }
        if (plan.format == Format::Teams) {
            snake.team =
                index < std::ssize(plan.teams) ? plan.teams[index] : int(sizes[1] < sizes[0]);
            ++sizes.at(snake.team);
        }
        state.snakes.push_back(snake);
    }
    return state;
}

World World::populated(State empty)
{
    World world(std::move(empty));
    State &state = world.m_state;
    for (Snake &snake : state.snakes) {
        if (snake.driver == Driver::Giant)
            snake.buried = tuning.entranceSteps;
        if (!snake.monstrous())
            world.spawn(snake);
    }
    for (Snake &snake : state.snakes) {
        // Unless all start together, the bots were here first.
        if (snake.driver != Driver::Person
            && (snake.mass > state.birthMass || state.quest.isStage()))
            snake.age = tuning.shieldSteps;
    }
    world.tendFood();
    world.indexBodies();
    return world;
}

World::World(const Plan &plan)
    : World(populated(emptyState(plan)))
{ }

World::World(State state)
    : m_state(std::move(state))
    , m_bounds(m_state.bounds())
    , m_feast(m_state.feast())
    , m_bodies(gridOver(m_state.radius, 64))
    , m_food(gridOver(m_state.radius, 128))
{
    indexBodies();
    indexFood();
}

const Changes &World::step(std::span<const Command> commands)
{
    m_changes.clear();
    if (m_state.finished())
        return m_changes;

    // Every snake takes each stage before any takes the next, so their order favours none.
    ++m_state.step;
    m_bounds = m_state.bounds();
    m_feast = m_state.feast();
    for (std::size_t i = 0; i < m_state.snakes.size(); ++i)
        move(m_state.snakes[i], commands[i]);
    feed();
    indexBodies();
    collide();
    if (m_state.party)
        bank();
    if (m_state.nemesis.snake > 0)
        pursueFeud(m_state, m_bodies, m_changes);
    if (m_state.nemesis.snake > 0 || m_state.quest.isStage())
        tendGiants();
    if (m_state.quest.isStage() && pursueQuest(m_state, m_changes))
        beginTask();
    for (Snake &snake : m_state.snakes) {
        const int wait =
            snake.driver == Driver::Person ? tuning.respawnSteps : tuning.botRespawnSteps;
        if (!snake.alive && snake.age >= wait && m_state.returns(snake))
            spawn(snake);
    }
    serveFeast();
    tendFood();
    return m_changes;
}

void World::move(Snake &snake, Command command)
{
    ++snake.age;
    if (!snake.alive)
        return;
    const float before = snake.heading;
    snake.steered =
        snake.steered || std::abs(wrapped(command.heading - before)) > tuning.leastSteer;
    snake.advance(command);
    if (snake.driver == Driver::Person && m_state.isEndless()) {
        snake.spin = snake.spin * tuning.spinKept + wrapped(snake.heading - before);
        snake.mass -=
            int(snake.dizzy() && snake.score() > 0 && snake.age % tuning.stepsPerDizzyMass == 0);
    }
    if (snake.driver == Driver::Person && m_state.countsLives()) {
        const float turn = wrapped(snake.heading - before);
        const float most = 2 * Pi * tuning.mostRingTurns;
        snake.spin = std::clamp(snake.spin * tuning.spinKept + turn, -most, most);
        snake.dizzySteps = snake.dizzy() ? snake.dizzySteps + 1 : 0;
    }
    if (snake.armoured())
        return;
    if (!m_state.course.currents.empty())
        snake.moveHeadTo(snake.head + m_state.course.flowAt(snake.head) * StepSeconds);
    if (snake.boosting && snake.power != Power::Turbo
        && ++snake.boostSteps >= tuning.stepsPerShedMass) {
        snake.boostSteps = 0;
        --snake.mass;
        addFood({.position = snake.trail.front(),
                 .skin = snake.skin,
                 .wild = false,
                 .owner = std::int16_t(&snake - m_state.snakes.data())});
    }
}

void World::indexBodies()
{
    std::size_t most = 0;
    for (const Snake &snake : m_state.snakes)
        most += 1 + snake.trail.size() / 2;
    m_bodies.refill(most, [&](auto insert) {
        for (int i = 0; i < std::ssize(m_state.snakes); ++i) {
            const Snake &snake = m_state.snakes[i];
            if (!snake.tangible())
                continue;
            // Every second segment is enough: the discs still overlap by a third or more.
            const float radius = snake.radius();
            insert({snake.head, radius, i});
            for (auto at = std::ssize(snake.trail) - 2; at >= 0; at -= 2)
                insert({snake.trail[at], radius, i});
        }
    });
}

Vec2 World::randomPoint(float radius)
{
    const Vec2 way = Vec2::fromAngle(m_state.random.between(-Pi, Pi));
    return way * (radius * std::sqrt(m_state.random.between(0, 1)));
}

} // namespace arena
