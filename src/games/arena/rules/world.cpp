#include "games/arena/rules/world.h"

#include <tuple>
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

World::World(const Plan &plan)
    : World(State{.random = Random(plan.seed),
                  .radius = radiusFor(plan.drivers.size()),
                  .wildFood = plan.foodPerSnake * int(plan.drivers.size()),
                  .birthMass = plan.birthMass,
                  .timed = plan.timed})
{
    for (const Driver driver : plan.drivers) {
        const int index = int(m_state.snakes.size());
        Snake &snake =
            m_state.snakes.emplace_back(Snake{.driver = driver, .skin = index % tuning.skins});
        if (snake.skin == plan.reservedSkin)
            snake.skin =
                (snake.skin + 1 + index / tuning.skins % (tuning.skins - 1)) % tuning.skins;
        const float luck = driver == Driver::Person ? 0 : m_state.random.between(0, 1);
        spawn(snake, plan.birthMass + int(float(plan.mostHeadStart) * luck * luck * luck));
    }
    for (Snake &snake : m_state.snakes) {
        if (plan.mostHeadStart > 0 && snake.driver != Driver::Person)
            snake.age = tuning.shieldSteps;
    }
    tendFood();
    indexBodies();
}

World::World(State state)
    : m_state(std::move(state))
    , m_bodies(gridOver(m_state.radius, 64))
    , m_food(gridOver(m_state.radius, 128))
{
    indexBodies();
    indexFood();
}

const Changes &World::step(std::span<const Command> commands)
{
    m_changes.meals.clear();
    m_changes.deaths.clear();
    if (m_state.finished())
        return m_changes;

    // Every snake takes each stage before any takes the next, so their order favours none.
    ++m_state.step;
    for (std::size_t i = 0; i < m_state.snakes.size(); ++i)
        move(m_state.snakes[i], commands[i]);
    feed();
    indexBodies();
    collide();
    for (Snake &snake : m_state.snakes) {
        const bool due = snake.driver == Driver::Person
            ? m_state.timed && snake.age >= tuning.respawnSteps
            : snake.age >= tuning.botRespawnSteps;
        if (!snake.alive && due)
            spawn(snake, m_state.birthMass);
    }
    tendFood();
    return m_changes;
}

void World::reseat(int index, Driver driver, int skin)
{
    Snake &snake = m_state.snakes[index];
    snake = {.driver = driver, .skin = skin};
    spawn(snake, m_state.birthMass);
    indexBodies();
}

void World::move(Snake &snake, Command command)
{
    ++snake.age;
    if (!snake.alive)
        return;
    snake.advance(command);
    if (snake.boosting && ++snake.boostSteps >= tuning.stepsPerShedMass) {
        snake.boostSteps = 0;
        --snake.mass;
        addFood(snake.trail.front(), 1, snake.skin, false);
    }
}

void World::feed()
{
    m_claims.clear();
    for (int i = 0; i < std::ssize(m_state.snakes); ++i) {
        const Snake &snake = m_state.snakes[i];
        if (!snake.alive)
            continue;
        m_food.queryDisc(snake.head, snake.radius() + tuning.mouthReach,
                         [&](const Grid::Entry &entry) {
                             m_claims.push_back({entry.id, distance(entry.centre, snake.head), i});
                         });
    }

    // The nearest mouth wins. Eaten food is left at no value, for tendFood() to clear away.
    std::ranges::sort(m_claims, {}, [](const Claim &claim) {
        return std::tuple(claim.food, claim.distance, claim.snake);
    });
    for (const Claim &claim : m_claims) {
        Food &food = m_state.food[claim.food];
        if (food.value == 0)
            continue;
        Snake &snake = m_state.snakes[claim.snake];
        m_changes.meals.push_back({claim.snake, food});
        snake.mass += std::exchange(food.value, 0);
        snake.peakMass = std::max(snake.peakMass, snake.mass);
    }
}

void World::collide()
{
    for (int i = 0; i < std::ssize(m_state.snakes); ++i) {
        const Snake &snake = m_state.snakes[i];
        if (!snake.alive)
            continue;
        // Only the front of the head counts, so a snake that is hit on the cheek is not the one to
        // die.
        const float half = snake.radius() / 2;
        const Vec2 nose = snake.head + Vec2::fromAngle(snake.heading) * half;
        int killer = -1;
        if (snake.solid()) {
            m_bodies.queryDisc(nose, half, [&](const Grid::Entry &entry) {
                if (entry.id != i)
                    killer = entry.id;
            });
        }
        if (killer >= 0 || nose.length() + half > m_state.radius)
            m_changes.deaths.push_back({i, killer});
    }
    for (const auto &[victim, killer] : m_changes.deaths) {
        kill(m_state.snakes[victim]);
        if (killer >= 0)
            ++m_state.snakes[killer].kills;
    }
}

void World::kill(Snake &snake)
{
    const int remains = std::max(1, snake.mass * tuning.remainsPercent / 100);
    const int value = std::clamp(tuning.segmentsPerRemnant * remains / int(snake.trail.size()) + 1,
                                 tuning.leastRemnantValue, tuning.mostFoodValue);
    const int pieces = std::clamp(remains / value, 1, tuning.mostSegments);
    const float length = float(snake.trail.size()) * tuning.spacing;
    for (int i = 0; i < pieces; ++i)
        addFood(snake.along(length * float(i) / float(pieces)) + randomPoint(snake.radius()), value,
                snake.skin, false);
    snake.alive = snake.boosting = false;
    snake.age = 0;
}

void World::spawn(Snake &snake, int mass)
{
    // Newborns are not in the index.
    m_newborns.clear();
    for (const Snake &other : m_state.snakes) {
        if (other.alive && !other.solid())
            m_newborns.push_back(other.head);
    }

    // The first place that is clear, or else the clearest of those tried.
    float mostRoom = -1;
    for (int attempt = 0; attempt < tuning.spawnAttempts && mostRoom < tuning.clearRadius;
         ++attempt) {
        const Vec2 place = randomPoint(m_state.radius - tuning.clearRadius);
        float room = tuning.clearRadius;
        m_bodies.queryDisc(place, room, [&](const Grid::Entry &entry) {
            if (m_state.snakes[entry.id].alive)
                room = std::min(room, distance(place, entry.centre));
        });
        for (const Vec2 head : m_newborns)
            room = std::min(room, distance(place, head));
        if (room > mostRoom) {
            mostRoom = room;
            snake.head = place;
        }
    }

    snake.alive = true;
    snake.age = 0;
    snake.mass = mass;
    snake.peakMass = std::max(snake.peakMass, mass);
    snake.heading = (-snake.head).angle();
    snake.command = {snake.heading};
    snake.lead = 0;

    // It faces the middle. A long body curls behind it, so as to stay in the clear.
    snake.trail.resize(snake.segments());
    Vec2 point = snake.head;
    float backwards = snake.heading + Pi;
    for (int i = 0; i < std::ssize(snake.trail); ++i) {
        snake.trail.rbegin()[i] = point;
        point += Vec2::fromAngle(backwards) * tuning.spacing;
        backwards += i < tuning.straightSegments ? 0 : tuning.spacing / tuning.curlRadius;
    }
}

void World::tendFood()
{
    int wild = 0;
    std::erase_if(m_state.food, [&](const Food &food) {
        wild += food.wild && food.value > 0;
        return food.value == 0
            || (!food.wild && m_state.step - food.born > tuning.droppedFoodSteps);
    });
    for (; wild < m_state.wildFood; ++wild) {
        const Vec2 place = randomPoint(m_state.radius - tuning.foodMargin);
        const float luck = m_state.random.between(0, 1);
        const int value = 1 + int(float(tuning.mostFoodValue) * luck * luck * luck * luck);
        addFood(place, value, m_state.random.below(tuning.skins), true);
    }
    indexFood();
}

void World::addFood(Vec2 position, int value, int skin, bool wild)
{
    m_state.food.push_back({position, value, skin, m_state.step, wild, m_state.nextFoodId++});
}

void World::indexBodies()
{
    std::size_t most = 0;
    for (const Snake &snake : m_state.snakes)
        most += 1 + snake.trail.size() / 2;
    m_bodies.refill(most, [&](auto insert) {
        for (int i = 0; i < std::ssize(m_state.snakes); ++i) {
            const Snake &snake = m_state.snakes[i];
            if (!snake.solid())
                continue;
            // Every second segment is enough: the discs still overlap by a third or more.
            const float radius = snake.radius();
            insert({snake.head, radius, i});
            for (auto at = std::ssize(snake.trail) - 2; at >= 0; at -= 2)
                insert({snake.trail[at], radius, i});
        }
    });
}

void World::indexFood()
{
    m_food.refill(m_state.food.size(), [&](auto insert) {
        int index = 0;
        for (const Food &food : m_state.food)
            insert({food.position, 0, index++});
    });
}

Vec2 World::randomPoint(float radius)
{
    const Vec2 way = Vec2::fromAngle(m_state.random.between(-Pi, Pi));
    return way * (radius * std::sqrt(m_state.random.between(0, 1)));
}

} // namespace arena
