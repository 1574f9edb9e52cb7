// What giants and the nemesis do to the arena, and it to them.

#include "games/arena/rules/world.h"

namespace arena {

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

} // namespace arena
