#include "games/arena/rules/nemesis.h"

#include "core/ranges.h"
#include "games/arena/rules/state.h"

namespace arena {
namespace {

constexpr float LungeSpeed = tuning.speed * tuning.boostFactor * tuning.nemesisLungePace;

/// How far ahead of the player a lane crosses: what they need to turn, and to notice that they
/// must. So a thick snake has as long to answer as a thin one.
float leadOf(const State &state)
{
    const Snake &player = state.snakes[0];
    return player.radius() + state.snakes[state.nemesis.snake].radius()
        + player.speed() * (1 / player.turnRate() + state.nemesis.grace());
}

bool isAmongLeaders(const State &state)
{
    const auto isLonger = [&](const Snake &snake) { return snake.mass > state.snakes[0].mass; };
    return std::ranges::count_if(state.snakes, isLonger) < tuning.nemesisRank;
}

/// Whether the player could turn away from a lunge, with no snake and no wall in the way.
bool hasWayOut(const State &state, const Grid &bodies)
{
    const Snake &player = state.snakes[0];
    const float turn = player.speed() / player.turnRate();
    const Vec2 away = (player.head - state.snakes[state.nemesis.snake].head).unit();
    const Vec2 middle = player.head + (Vec2::fromAngle(player.heading) + away) * (2 * turn);
    const float room = 2 * turn + tuning.escapeRoom;
    bool clear = middle.length() + room < state.radius;
    bodies.queryDisc(middle, room,
                     [&](const Grid::Entry &entry) { clear = clear && entry.id == 0; });
    return clear;
}

bool isInTheOpen(const Snake &snake, const Grid &bodies)
{
    bool open = true;
    bodies.queryDisc(snake.head, 2 * snake.radius(), [&](const Grid::Entry &) { open = false; });
    return open;
}

/// If it is well placed, it takes aim, so as to cross just before the player would.
void rear(State &state, Snake &snake)
{
    const Snake &player = state.snakes[0];
    const Vec2 course = Vec2::fromAngle(player.heading);
    const float lead = leadOf(state);
    const Vec2 lane = player.head + course * lead - snake.head;
    if (!player.tangible() || std::abs(dot(lane.unit(), course)) > 0.5F
        || !within(lane.length(), 0.6F * tuning.ambushGap, 1.4F * tuning.ambushGap))
        return;
    const float spare =
        (lead - player.radius() - snake.radius()) / player.speed() - lane.length() / LungeSpeed;
    snake.heading = lane.angle();
    snake.command = {snake.heading};
    // Its body comes into being behind the head, so that none of it turns solid on the player.
    snake.gain(Power::None);
    snake.trail = {snake.head};
    snake.lead = 0;
    state.nemesis.enter(Nemesis::Phase::Rearing,
                        std::max(tuning.leastRearingSteps, int(spare * tuning.stepsPerSecond)));
}

} // namespace

float Nemesis::grace() const
{
    return tuning.leastGrace + tuning.firstGrace / float(std::max(1, visits));
}

float Nemesis::reachAfter(float seconds) const
{
    const float left = float(steps) * StepSeconds;
    return LungeSpeed
        * (phase == Phase::Lunging
               ? std::min(seconds, left)
               : std::clamp(seconds - left, 0.0F, tuning.nemesisLungeSteps * StepSeconds));
}

void Nemesis::enter(Phase next, int length)
{
    phase = next;
    steps = length;
}

void pursueFeud(State &state, const Grid &bodies, Changes &changes)
{
    using enum Nemesis::Phase;
    Nemesis &nemesis = state.nemesis;
    Snake &snake = state.snakes[nemesis.snake];
    snake.pace = nemesis.phase == Rearing ? 0.1F
        : nemesis.phase == Lunging        ? tuning.nemesisLungePace
                                          : tuning.nemesisPace;
    if (snake.alive && !nemesis.attacks())
        snake.gain(Power::Ghost);
    if (nemesis.steps > 0) {
        --nemesis.steps;
        return;
    }
    switch (nemesis.phase) {
    case Away:
        if (state.snakes[0].alive && isAmongLeaders(state)) {
            ++nemesis.visits;
            nemesis.lunges = 0;
            nemesis.enter(Prowling, tuning.tremorSteps + tuning.prowlSteps);
            snake.mass = tuning.nemesisMass;
            snake.buried = tuning.tremorSteps + 1;
        }
        break;
    case Prowling:
        if (isInTheOpen(snake, bodies) && hasWayOut(state, bodies))
            rear(state, snake);
        changes.reared = nemesis.phase == Rearing;
        break;
    case Rearing:
        ++nemesis.lunges;
        nemesis.enter(Lunging, tuning.nemesisLungeSteps);
        break;
    case Lunging:
        nemesis.enter(nemesis.lunges < tuning.lungesPerVisit ? Prowling : Leaving,
                      tuning.prowlSteps);
        break;
    default:
        nemesis.enter(Away, tuning.nemesisRestSteps);
        snake.alive = false;
        snake.mass = 0;
        snake.gain(Power::None);
    }
}

Vec2 ambushOf(const State &state)
{
    const Snake &player = state.snakes[0];
    const Vec2 course = Vec2::fromAngle(player.heading);
    const float side = cross(course, state.snakes[state.nemesis.snake].head - player.head);
    return player.head + course * leadOf(state)
        + course.perpendicular() * std::copysign(tuning.ambushGap, side);
}

} // namespace arena
