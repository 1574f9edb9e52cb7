#include "games/arena/rules/world.h"

#include <array>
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
    for (Snake &snake : state.snakes)
        world.spawn(snake);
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
    if (m_state.quest.isStage()) {
        crushRocks();
        if (pursueQuest(m_state, m_changes))
            beginTask();
    }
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

void World::reseat(int index, Driver driver, int skin)
{
    Snake &snake = m_state.snakes[index];
    snake = {.driver = driver, .skin = skin, .mass = m_state.birthMass, .team = snake.team};
    spawn(snake);
    indexBodies();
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

void World::feed()
{
    m_claims.clear();
    for (int i = 0; i < std::ssize(m_state.snakes); ++i) {
        const Snake &snake = m_state.snakes[i];
        if (!snake.alive || snake.armoured())
            continue;
        const float reach = snake.power == Power::Magnet ? tuning.magnetReach : tuning.mouthReach;
        m_food.queryDisc(snake.head, snake.radius() + reach, [&](const Grid::Entry &entry) {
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
        // A ghost stays one, or it might turn solid inside another snake.
        if (food.power != Power::None
            && (snake.power != Power::Ghost || food.power == Power::Ghost))
            snake.gain(food.power);
    }
}

void World::collide()
{
    for (int i = 0; i < std::ssize(m_state.snakes); ++i) {
        const std::optional<int> obstacle = obstacleOf(i);
        if (obstacle >= 0 && m_state.snakes[i].power == Power::Fang)
            m_changes.bites.push_back({*obstacle, i});
        else if (obstacle)
            m_changes.deaths.push_back({i, *obstacle});
    }
    for (Changes::Bite &each : m_changes.bites)
        bite(each);
    for (Changes::Death &death : m_changes.deaths)
        kill(death);
}

/// What the snake has run into, as for Snake::killer.
std::optional<int> World::obstacleOf(int index) const
{
    const Snake &snake = m_state.snakes[index];
    if (!snake.alive || snake.armoured() || (index == 0 && m_state.quest.won()))
        return std::nullopt;
    // Only the front of the head counts, so a snake that is hit on the cheek is not the one to die.
    const float half = snake.radius() / 2;
    const Vec2 nose = snake.head + Vec2::fromAngle(snake.heading) * half;
    std::optional<int> obstacle;
    if (distance(nose, m_bounds.centre) + half > m_bounds.radius)
        return Wall;
    if (!snake.tangible())
        return obstacle;
    m_bodies.queryDisc(nose, half, [&](const Grid::Entry &entry) {
        if (entry.id != index && !snake.sidesWith(m_state.snakes[entry.id])
            && (!snake.marked || entry.id == 0))
            obstacle = entry.id;
    });
    for (const Hazard &hazard : m_state.course.hazards) {
        if (!snake.marked && distance(nose, hazard.centreAt(m_state.step)) < hazard.radius + half
            && hazard.heatAt(m_state.step) == 1)
            obstacle = FirstHazard - int(hazard.kind);
    }
    return obstacle;
}

void World::bite(Changes::Bite &bite)
{
    Snake &victim = m_state.snakes[bite.snake];
    Snake &biter = m_state.snakes[bite.biter];
    biter.gain(Power::Ghost, tuning.escapeSteps);
    bite.mass = victim.score() * tuning.bitePercent / 100;
    if (victim.driver != Driver::Giant)
        bite.mass = std::min(bite.mass, tuning.mostBitten);
    victim.mass -= bite.mass;
    const int pieces = std::min(bite.mass / tuning.mostFoodValue, tuning.mostSpilledPieces);
    const Vec2 ahead = biter.head + Vec2::fromAngle(biter.heading) * tuning.spillRadius;
    for (int i = 0; i < pieces; ++i)
        addFood({.position = ahead + randomPoint(tuning.spillRadius),
                 .value = tuning.mostFoodValue,
                 .skin = victim.skin,
                 .wild = false});
}

void World::kill(Changes::Death &death)
{
    Snake &snake = m_state.snakes[death.snake];
    death.mass = snake.mass;
    ++snake.deaths;
    snake.killer = death.killer;
    snake.alive = snake.boosting = false;
    snake.age = 0;
    snake.gain(Power::None);

    // One that is out keeps its score; one that comes back has already the score to do so with.
    const bool returns = m_state.returns(snake);
    const int kept = returns && m_state.timed ? snake.mass * tuning.keptPercent / 100 : 0;
    const int remains =
        std::clamp(snake.mass - kept, 1, std::max(1, snake.mass * tuning.remainsPercent / 100));
    const int value = std::clamp(tuning.segmentsPerRemnant * remains / int(snake.trail.size()) + 1,
                                 tuning.leastRemnantValue, tuning.mostFoodValue);
    const int pieces = std::clamp(remains / value, 1, tuning.mostSegments);
    const float length = float(snake.trail.size()) * tuning.spacing;
    for (int i = 0; i < pieces; ++i)
        addFood({.position =
                     snake.along(length * float(i) / float(pieces)) + randomPoint(snake.radius()),
                 .value = value,
                 .skin = snake.skin,
                 .wild = false,
                 .owner = std::int16_t(death.snake)});
    const int heritage = m_state.isEndless() ? m_state.step / tuning.stepsPerBirthMass : 0;
    if (returns)
        snake.mass = std::max(kept, m_state.birthMass + std::min(heritage, tuning.mostHeadStart));

    if (death.killer >= 0) {
        Snake &killer = m_state.snakes[death.killer];
        ++killer.kills;
        if (killer.alive && !killer.armoured() && killer.power == Power::None)
            killer.gain(Power::Magnet, tuning.frenzySteps);
    }
}

/// In a ring, points are the seconds lasted.
void World::bank()
{
    const auto earn = [](Snake &snake, int points) {
        snake.points += snake.contends && snake.steered ? points : 0;
    };
    if (m_state.format == Format::Ring) {
        for (Snake &snake : m_state.snakes)
            earn(snake, snake.alive ? m_state.step / tuning.stepsPerSecond - snake.points : 0);
        return;
    }
    for (const auto &[index, food] : m_changes.meals) {
        // Or a side could earn for ever by eating what it sheds.
        Snake &eater = m_state.snakes[index];
        if (food.owner < 0 || (food.owner != index && !eater.sidesWith(m_state.snakes[food.owner])))
            earn(eater, food.value);
    }
    for (const Changes::Death &death : m_changes.deaths) {
        if (death.killer < 0)
            continue;
        // People crash far more often than bots, which would run away with the match.
        Snake &killer = m_state.snakes[death.killer];
        earn(killer,
             killer.driver == Driver::Person ? m_state.bountyOn(death.snake) : tuning.preyBounty);
    }
}

void World::crushRocks()
{
    for (const Snake &snake : m_state.snakes) {
        if (snake.driver != Driver::Giant || !snake.alive)
            continue;
        std::erase_if(m_state.course.hazards, [&](const Hazard &hazard) {
            const bool hit = hazard.kind == Hazard::Kind::Rock
                && distance(hazard.at, snake.head) < hazard.radius + snake.radius();
            if (hit)
                m_changes.crushed.push_back(hazard.at);
            return hit;
        });
    }
}

/// A giant is worn out, and has no armour, when it is to be hunted, and falls when the stage is
/// won.
void World::beginTask()
{
    m_changes.taskDone = true;
    const Task *task = m_state.quest.task();
    for (int i = 0; i < std::ssize(m_state.snakes); ++i) {
        Snake &snake = m_state.snakes[i];
        if (snake.driver != Driver::Giant)
            continue;
        if (!task) {
            kill(m_changes.deaths.emplace_back(Changes::Death{i, 0}));
        } else if (task->kind == Task::Kind::Hunt) {
            snake.driver = Driver::Wanderer;
            snake.marked = true;
        }
    }
}

void World::spawn(Snake &snake)
{
    const bool onQuest = m_state.quest.isStage() && snake.driver == Driver::Person;
    if (snake.armoured())
        snake.head = snake.post + Vec2{tuning.guardRadius, 0};
    else if (onQuest)
        snake.head =
            clearPlace({m_state.course.ring.empty() ? m_state.quest.checkpoint : m_bounds.centre,
                        tuning.checkpointRadius});
    else
        snake.head = clearPlace(
            {m_bounds.centre, std::max(m_bounds.radius / 2, m_bounds.radius - tuning.clearRadius)});

    snake.alive = true;
    snake.steered = false;
    snake.age = 0;
    snake.peakMass = std::max(snake.peakMass, snake.mass);
    const Vec2 faced = (onQuest ? m_state.quest.place() : std::nullopt).value_or(m_bounds.centre);
    snake.heading = (faced - snake.head).angle();
    snake.command = {snake.heading};
    snake.lead = 0;

    // A long body curls behind it, so as to stay in the clear.
    snake.trail.resize(snake.segments());
    Vec2 point = snake.head;
    float backwards = snake.heading + Pi;
    for (int i = 0; i < std::ssize(snake.trail); ++i) {
        snake.trail.rbegin()[i] = point;
        point += Vec2::fromAngle(backwards) * tuning.spacing;
        backwards += i < tuning.straightSegments ? 0 : tuning.spacing / tuning.curlRadius;
    }
}

/// The first place in `area` that is clear, or else the clearest of those tried.
Vec2 World::clearPlace(Circle area)
{
    // Newborns are not in the index.
    m_newborns.clear();
    for (const Snake &other : m_state.snakes) {
        if (other.alive && !other.tangible())
            m_newborns.push_back(other.head);
    }

    Vec2 best = area.centre;
    float mostRoom = -1;
    for (int attempt = 0; attempt < tuning.spawnAttempts && mostRoom < tuning.clearRadius;
         ++attempt) {
        const Vec2 place = area.centre + randomPoint(area.radius);
        float room = tuning.clearRadius;
        m_bodies.queryDisc(place, room, [&](const Grid::Entry &entry) {
            if (m_state.snakes[entry.id].alive)
                room = std::min(room, distance(place, entry.centre));
        });
        for (const Vec2 head : m_newborns)
            room = std::min(room, distance(place, head));
        for (const Hazard &hazard : m_state.course.hazards)
            room = std::min(room, distance(place, hazard.at) - hazard.radius);
        if (room > mostRoom) {
            mostRoom = room;
            best = place;
        }
    }
    return best;
}

void World::tendFood()
{
    // What a ring has left behind is cleared away now and then, and less grows in less room.
    const float share = std::min(1.0F, m_bounds.radius / m_state.radius);
    if (share < 1 && m_state.step % (tuning.stepsPerSecond / 2) == 0)
        std::erase_if(m_state.food, [&](const Food &food) {
            return distance(food.position, m_bounds.centre) > m_bounds.radius;
        });

    int wild = 0;
    std::erase_if(m_state.food, [&](const Food &food) {
        wild += food.wild && food.value > 0;
        return food.value == 0
            || (!food.wild && m_state.step - food.born > tuning.droppedFoodSteps);
    });
    Random &random = m_state.random;
    for (const int wanted = int(float(m_state.wildFood) * share * share); wild < wanted; ++wild) {
        Food food{.position = m_bounds.centre + randomPoint(m_bounds.radius - tuning.foodMargin)};
        const float luck = random.between(0, 1);
        food.value += int(float(tuning.mostFoodValue) * luck * luck * luck * luck);
        food.skin = random.below(tuning.skins);
        if (!m_state.powers.empty() && random.below(m_state.pelletsPerPower) == 0)
            food.power = m_state.powers[random.below(int(m_state.powers.size()))];
        const auto covers = [&](const Hazard &hazard) {
            return hazard.kind == Hazard::Kind::Rock
                && distance(hazard.at, food.position) < hazard.radius + tuning.foodMargin;
        };
        if (std::ranges::none_of(m_state.course.hazards, covers))
            addFood(food);
    }
    indexFood();
}

void World::serveFeast()
{
    if (m_feast && m_state.step >= m_feast->step && m_state.step % tuning.stepsPerHelping == 0)
        addFood({.position = m_feast->place + randomPoint(tuning.feastRadius),
                 .value = tuning.mostFoodValue,
                 .skin = m_state.step / tuning.stepsPerHelping % tuning.skins,
                 .wild = false});
}

void World::addFood(Food food)
{
    food.born = m_state.step;
    food.id = m_state.nextFoodId++;
    m_state.food.push_back(food);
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
