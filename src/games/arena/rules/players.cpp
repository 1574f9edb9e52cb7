#include "games/arena/rules/players.h"

#include "core/ranges.h"
#include "games/arena/rules/tactics.h"

namespace arena {
namespace {

/// The nearest to `point` of the `length` that lies straight ahead of a snake.
Vec2 nearestOnPath(const Snake &snake, float length, Vec2 point)
{
    const Vec2 way = Vec2::fromAngle(snake.heading);
    return snake.head + way * std::clamp(dot(point - snake.head, way), 0.0F, length);
}

/// Tries a few ways a second ahead, in a world that was seen `late` seconds ago.
class Foresight
{
public:
    Foresight(const World &seen, int index, const Snake &snake, float late)
        : m_state(seen.state())
        , m_snake(snake)
        , m_late(late)
    {
        m_immune = snake.power == Power::Ghost && snake.powerSteps > tuning.escapeSteps;
        seen.bodies().queryDisc(snake.head, Range + snake.radius(), [&](const Grid::Entry &entry) {
            const Snake &other = m_state.snakes[entry.id];
            if (entry.id == index || !other.alive || snake.sidesWith(other))
                return;
            if (entry.centre == other.head && !other.armoured()
                && (!m_prey || other.mass > m_prey->mass))
                m_prey = &other;
            if (m_immune || (snake.power == Power::Fang && other.driver == Driver::Giant))
                return;
            if (entry.centre == other.head)
                m_heads.push_back(&other);
            m_bodies.push_back({entry.centre, entry.halfSize});
        });
        // Newborns and ghosts are not in the index, but will soon be solid.
        for (const Snake &other : m_state.snakes) {
            if (!other.alive || other.tangible() || other.driver == Driver::Nemesis
                || &other == &m_state.snakes[index])
                continue;
            m_heads.push_back(&other);
            for (std::size_t i = 0; i < other.trail.size(); i += 2) {
                if (within(other.trail[i] - snake.head, Range))
                    m_bodies.push_back({other.trail[i], other.radius()});
            }
        }
    }

    /// The largest snake whose head is in sight, or null.
    const Snake *prey() const { return m_prey; }

    /// The wish, bent as little as will keep the snake safe.
    Command safely(Command wish) const
    {
        Command best = wish;
        float least = riskOf(wish);
        const auto consider = [&](Command command) {
            const float detour = 1.1F - maths::cos(command.heading - wish.heading);
            if (const float cost = detour < least ? detour + riskOf(command) : least;
                cost < least) {
                least = cost;
                best = command;
            }
        };
        consider({wish.heading, !wish.boost});
        for (const float turn : {0.0F, 0.35F, 0.8F, 1.3F, 2.0F, 2.7F}) {
            consider({wrapped(m_snake.heading + turn)});
            consider({wrapped(m_snake.heading - turn)});
        }
        return best;
    }

private:
    static constexpr float Range = 300;
    static constexpr float Margin = 0.12F; ///< Seconds, by which to beat a lunge.
    static constexpr float Comfort = 45;   ///< A gap that is of no concern.

    float riskOf(Command command) const
    {
        constexpr int Stages = 8;
        constexpr float Seconds = 0.11F;
        const float speed = m_snake.speed(command.boost && m_snake.canBoost());
        float heading = m_snake.heading;
        Vec2 head = m_snake.head;
        float risk = 0;
        for (int stage = 1; stage <= Stages; ++stage) {
            // Half of the turn before the move, and half after.
            const float half = m_snake.turnRate() * Seconds / 2;
            heading = turnedTowards(heading, command.heading, half);
            head += (Vec2::fromAngle(heading) * speed + m_state.course.flowAt(head)) * Seconds;
            heading = turnedTowards(heading, command.heading, half);
            const float seconds = m_late + Seconds * float(stage);
            const float gap = gapAt(head, seconds) - m_snake.radius();
            if (gap < 2)
                return risk + 200 / float(stage);
            const float unease =
                1 - std::min(gap, gapToPaths(head, seconds) - m_snake.radius()) / Comfort;
            risk += unease > 0 ? 6 * unease * unease / float(stage + 1) : 0;
            if (stage % 2 == 0 && stage < Stages)
                risk += 30 * crampOf(head, heading, seconds) / float(stage);
        }
        return risk;
    }

    /// 0 if there is room to turn right round on one side, and else by how far there is not.
    float crampOf(Vec2 head, float heading, float seconds) const
    {
        const float radius = m_snake.speed(false) / m_snake.turnRate();
        const Vec2 side = Vec2::fromAngle(heading).perpendicular() * radius;
        const float room = std::max(gapAt(head + side, seconds), gapAt(head - side, seconds));
        return std::max(0.0F, radius + m_snake.radius() + Comfort - room) / Comfort;
    }

    /// From a point to the nearest sure death, as things will be `seconds` after they were seen.
    float gapAt(Vec2 point, float seconds) const
    {
        const int step = m_state.step + int(seconds * tuning.stepsPerSecond);
        const Circle wall = m_state.boundsAt(step);
        float gap = wall.radius - distance(point, wall.centre);
        for (const Circle &body : m_bodies)
            gap = std::min(gap, distance(point, body.centre) - body.radius);
        if (m_state.nemesis.attacks() && !m_immune) {
            const Snake &nemesis = m_state.snakes[m_state.nemesis.snake];
            gap =
                std::min(gap,
                         distance(point,
                                  nearestOnPath(
                                      nemesis, m_state.nemesis.reachAfter(seconds + Margin), point))
                             - nemesis.radius());
        }
        for (const Hazard &hazard : m_state.course.hazards) {
            if (!m_immune && distance(point, hazard.at) < Range + hazard.radius
                && hazard.heatAt(step) > 0.6F)
                gap = std::min(gap, distance(point, hazard.centreAt(step)) - hazard.radius);
        }
        return gap;
    }

    /// To where other heads may have gone by then. They may turn, so their paths widen.
    float gapToPaths(Vec2 point, float seconds) const
    {
        float gap = Range;
        for (const Snake *other : m_heads) {
            const Vec2 nearest = nearestOnPath(*other, other->speed() * seconds, point);
            gap = std::min(gap,
                           distance(point, nearest) - other->radius()
                               - 0.2F * distance(nearest, other->head));
        }
        return gap;
    }

    const State &m_state;
    const Snake &m_snake;
    float m_late;
    bool m_immune = false;
    std::vector<Circle> m_bodies;
    std::vector<const Snake *> m_heads;
    const Snake *m_prey = nullptr;
};

/// Round a giant's jaws and away, if they are near.
std::optional<Command> flee(const State &seen, const Snake &snake, float late)
{
    for (const Snake &giant : seen.snakes) {
        const Vec2 away =
            snake.head - giant.head - Vec2::fromAngle(giant.heading) * (giant.speed() * late);
        if (giant.driver != Driver::Giant || !giant.alive || away.length() > 220)
            continue;
        const Circle wall = seen.bounds();
        const Vec2 way = away.unit() + (wall.centre - snake.head) / wall.radius * 0.8F;
        return Command{way.angle(), away.length() < 150 || giant.boosting};
    }
    return std::nullopt;
}

/// What a stage asks of the player, who knows their own progress, `quest`, at once.
std::optional<Command> pursue(const State &seen, const Quest &quest, const Snake &snake, float late)
{
    const Task *task = quest.task();
    if (!task)
        return std::nullopt;
    if (task->kind == Task::Kind::Boost && snake.mass > 2 * tuning.startMass)
        return Command{snake.heading, true};
    const Snake *quarry = quarryOf(seen);
    if (quarry && quarry->marked && snake.mass > 4 * tuning.startMass)
        return stalk(snake, *quarry, late);
    if (quarry && !quarry->marked && snake.power == Power::Fang)
        return Command{(*goalOf(seen) - snake.head).angle(), true};
    const std::optional<Command> escape = flee(seen, snake, late);
    const std::optional<Vec2> place = quest.place();
    if (!place)
        return escape;
    if (task->kind == Task::Kind::Bait) {
        const auto giant = std::ranges::find(seen.snakes, Driver::Giant, &Snake::driver);
        const Vec2 beyond = *place + (*place - giant->head).unit() * tuning.geyserRadius;
        return escape.value_or(Command{(beyond - snake.head).angle()});
    }
    const bool circles = task->kind == Task::Kind::Coil || task->kind == Task::Kind::Hold;
    return circles ? orbit(snake, *place, 0.6F * tuning.zoneRadius, quest.part)
                   : Command{(*place - snake.head).angle(), snake.power == Power::Turbo || escape};
}

/// With no task: keeps ahead of the wall, eats, goes to feasts and takes the chance of a kill.
Command thrive(const World &seen, int index, const Snake &snake, const Snake *prey)
{
    const State &state = seen.state();
    const Circle wall = state.boundsAt(state.step + 2 * tuning.stepsPerSecond);
    if (distance(snake.head, wall.centre) > wall.radius - 160)
        return {(wall.centre - snake.head).angle()};
    if (state.nemesis.phase == Nemesis::Phase::Rearing)
        return {snake.heading, true};
    Command wish = forage(seen, snake, snake.sight()).value_or(wander(snake, state.step, index));
    if (wish.boost)
        return wish;
    if (const std::optional<Feast> &feast = seen.feast();
        feast && within(distance(feast->place, snake.head), tuning.feastRadius, 900))
        wish = {(feast->place - snake.head).angle()};
    return prey ? attack(snake, *prey).value_or(wish) : wish;
}

Input play(const World &seen, const Quest &quest, int index, const Snake &snake, float late)
{
    const Foresight foresight(seen, index, snake, late);
    const std::optional<Command> task = pursue(seen.state(), quest, snake, late);
    const Command command =
        foresight.safely(task ? *task : thrive(seen, index, snake, foresight.prey()));
    Input input{.stick = Vec2::fromAngle(command.heading)};
    input.hold(Action::Primary, command.boost);
    return input;
}

} // namespace

Input botInput(const World &world, int index, const Snake &snake)
{
    return play(world, world.state().quest, index, snake, 0);
}

Input botInput(Sight<Rules> sight, int seat)
{
    const State &now = sight.now.state();
    return play(sight.seen.world(), now.quest, seat, now.snakes[seat], sight.lateSeconds());
}

std::vector<BlindPattern> blindPatterns(const Rules &)
{
    const auto circling = [](float turn) {
        return [=](int step) { return Input{.stick = Vec2::fromAngle(turn * float(step))}; };
    };
    const auto wandering = [](int step) { return Input{.stick = wanderingStick(step, 45)}; };
    return {circling(0.005F), circling(0.02F), circling(0.08F), wandering};
}

} // namespace arena
