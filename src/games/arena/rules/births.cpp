// Where and how a snake is born.

#include "games/arena/rules/world.h"

namespace arena {

void World::reseat(int index, Driver driver, int skin)
{
    Snake &snake = m_state.snakes[index];
    snake = {.driver = driver, .skin = skin, .mass = m_state.birthMass, .team = snake.team};
    spawn(snake);
    indexBodies();
}

void World::spawn(Snake &snake)
{
    const bool onQuest = m_state.quest.isStage() && snake.driver == Driver::Person;
    // A person begins well away from the wall, unless friends need the room.
    const float inner = m_bounds.radius / 2;
    const float spread = snake.driver == Driver::Person && !m_state.party
        ? inner
        : std::max(inner, m_bounds.radius - tuning.clearRadius);
    const bool placedByStage = m_state.step == 0 && snake.head != Vec2{};
    if (snake.driver == Driver::Guard)
        snake.head = snake.post + Vec2{tuning.guardRadius, 0};
    else if (onQuest)
        snake.head =
            clearPlace({m_state.course.ring.empty() ? m_state.quest.checkpoint : m_bounds.centre,
                        tuning.checkpointRadius});
    else if (!placedByStage)
        snake.head = clearPlace({m_bounds.centre, spread});

    snake.alive = true;
    snake.steered = false;
    snake.spin = 0;
    snake.dizzySteps = 0;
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

} // namespace arena
