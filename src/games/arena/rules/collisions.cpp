// What comes of running into things.

#include "games/arena/rules/world.h"

namespace arena {

void World::collide()
{
    for (int i = 0; i < std::ssize(m_state.snakes); ++i) {
        const std::optional<int> obstacle = obstacleOf(i);
        if (!obstacle)
            continue;
        const bool soft = *obstacle >= 0 && m_state.snakes[*obstacle].driver != Driver::Nemesis;
        if (soft && m_state.snakes[i].power == Power::Fang) {
            m_changes.bites.push_back({*obstacle, i});
        } else if (soft && i == 0 && m_state.nemesis.spareLives > 0) {
            --m_state.nemesis.spareLives;
            m_changes.saved = true;
            m_changes.bites.push_back({*obstacle, i});
        } else {
            m_changes.deaths.push_back({i, *obstacle});
        }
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
    if (snake.dizzySteps >= tuning.mostDizzySteps)
        return Dizziness;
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
    Snake &biter = m_state.snakes[bite.biter];
    if (!biter.armoured())
        biter.gain(Power::Ghost, tuning.escapeSteps);
    bite.mass = spill(m_state.snakes[bite.snake],
                      biter.head + Vec2::fromAngle(biter.heading) * tuning.spillRadius);
}

/// Turns some of a snake into food about `place`, and returns how much.
int World::spill(Snake &victim, Vec2 place)
{
    int mass = victim.score() * tuning.bitePercent / 100;
    if (victim.driver != Driver::Giant)
        mass = std::min(mass, tuning.mostBitten);
    victim.mass -= mass;
    const int pieces = std::min(mass / tuning.mostFoodValue, tuning.mostSpilledPieces);
    for (int i = 0; i < pieces; ++i)
        addFood({.position = place + randomPoint(tuning.spillRadius),
                 .value = tuning.mostFoodValue,
                 .skin = victim.skin,
                 .wild = false});
    return mass;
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
    // The stage that teaches the controls takes no length from the player.
    const bool learner = death.snake == 0
        && std::ranges::count(m_state.quest.tasks, Task::Kind::Boost, &Task::kind) > 0;
    const int keptPercent = learner ? 100 : tuning.keptPercent;
    const int kept = returns && !m_state.isEndless() ? snake.mass * keptPercent / 100 : 0;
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

} // namespace arena
