// What giants and the nemesis do to the arena, and it to them.

#include "games/arena/rules/world.h"

#include "core/ranges.h"

#include <utility>

namespace arena {

void World::tendGiants()
{
    for (int i = 0; i < std::ssize(m_state.snakes); ++i) {
        Snake &snake = m_state.snakes[i];
        if (snake.buried > 0) {
            unearth(i);
        } else if (snake.monstrous() && snake.tangible()) {
            snake.reeling = std::max(0, snake.reeling - 1);
            crushRocks(snake);
            quench(snake);
            ram(i);
        }
    }
}

/// A tremor keeps ahead of the player, where they will see it, and then the head comes out. The
/// body follows.
void World::unearth(int index)
{
    Snake &giant = m_state.snakes[index];
    if (within(--giant.buried, tuning.stillTremorSteps, tuning.tremorSteps)) {
        const bool first = giant.buried == tuning.tremorSteps;
        const Snake &player = m_state.snakes[0];
        const Vec2 course = Vec2::fromAngle(player.heading);
        const float side = cross(course, (first ? m_bounds.centre : giant.post) - player.head);
        const Vec2 out = player.head - m_bounds.centre + course * tuning.entranceAhead
            + course.perpendicular() * std::copysign(tuning.entranceAside, side);
        const Vec2 place = m_bounds.centre
            + out.unit() * std::min(out.length(), m_bounds.radius - 2 * giant.radius());
        giant.post = first ? place : lerp(giant.post, place, 0.1F);
    }
    if (giant.buried > 0)
        return;
    giant.alive = true;
    giant.age = tuning.shieldSteps / 2;
    giant.head = giant.post;
    giant.heading = m_state.snakes[0].heading;
    giant.command = {giant.heading};
    giant.trail = {giant.head};
    giant.lead = 0;
    m_changes.emerged = index;
}

/// No head passes over a body. A bot in the way bursts. The player's body is the end of a nemesis;
/// a giant bites it and backs off.
void World::ram(int index)
{
    Snake &giant = m_state.snakes[index];
    const Vec2 nose = giant.head + Vec2::fromAngle(giant.heading) * (giant.radius() / 2);
    std::optional<Grid::Entry> hit;
    m_bodies.queryDisc(nose, giant.radius() / 2, [&](const Grid::Entry &entry) {
        // A player whose head meets a giant's is about to die, and is not bitten as well.
        const Snake &other = m_state.snakes[entry.id];
        const bool headOn = entry.id == 0 && giant.driver == Driver::Giant
            && distance(entry.centre, other.head) < 1.5F * other.radius();
        if (other.tangible() && !other.armoured() && !headOn)
            hit = entry;
    });
    if (!hit)
        return;
    if (hit->id > 0) {
        kill(m_changes.deaths.emplace_back(Changes::Death{hit->id, index}));
    } else if (giant.driver == Driver::Nemesis) {
        cutOffNemesis();
    } else {
        giant.heading = (giant.head - hit->centre).angle();
        if (std::exchange(giant.reeling, tuning.reelSteps) == 0)
            bite(m_changes.bites.emplace_back(Changes::Bite{0, index}));
    }
}

void World::cutOffNemesis()
{
    Nemesis &nemesis = m_state.nemesis;
    kill(m_changes.deaths.emplace_back(Changes::Death{nemesis.snake, 0}));
    m_state.snakes[nemesis.snake].mass = 0;
    Snake &player = m_state.snakes[0];
    player.mass += nemesis.prize();
    player.peakMass = std::max(player.peakMass, player.mass);
    nemesis.spareLives = std::min(nemesis.spareLives + 1, tuning.mostSpareLives);
    nemesis.enter(Nemesis::Phase::Away, tuning.nemesisRestSteps);
}

void World::crushRocks(const Snake &giant)
{
    std::erase_if(m_state.course.hazards, [&](const Hazard &hazard) {
        const bool hit = hazard.kind == Hazard::Kind::Rock
            && distance(hazard.at, giant.head) < hazard.radius + giant.radius();
        if (hit)
            m_changes.crushed.push_back(hazard.at);
        return hit;
    });
}

void World::quench(Snake &giant)
{
    const std::optional<Vec2> geyser = m_state.quest.geyser();
    if (!geyser || !giant.boosting
        || distance(giant.head, *geyser) > tuning.geyserRadius + giant.radius())
        return;
    m_changes.quenched = geyser;
    giant.reeling = 3 * tuning.reelSteps;
    spill(giant, *geyser);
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
            snake.buried = 0;
            if (snake.alive)
                kill(m_changes.deaths.emplace_back(Changes::Death{i, 0}));
        } else if (task->kind == Task::Kind::Hunt) {
            snake.driver = Driver::Wanderer;
            snake.marked = true;
        }
    }
}

} // namespace arena
