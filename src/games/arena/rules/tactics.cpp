#include "games/arena/rules/tactics.h"

namespace arena {

Command wander(const Snake &snake, int step, int index)
{
    Random whim(std::uint32_t(step / 45 * 7919 + index));
    return {wrapped(snake.heading + whim.between(-0.5F, 0.5F))};
}

std::optional<Command> forage(const World &world, const Snake &snake, float scent)
{
    constexpr int PowerAppeal = 12;
    const Vec2 facing = Vec2::fromAngle(snake.heading);
    float bestAppeal = 0;
    int plenty = 0;
    Vec2 best;
    world.food().query(snake.head, {scent, scent}, [&](const Grid::Entry &entry) {
        const Food &food = world.state().food[entry.id];
        const Vec2 to = entry.centre - snake.head;
        const float away = to.length();
        // Food to the side or behind is as good as further off; chasing it ends in circles.
        const float appeal = float(food.power == Power::None ? food.value : PowerAppeal)
            / (away + 6 * snake.radius() * (1 - dot(to, facing) / (away + 1)));
        plenty += food.wild ? 0 : food.value;
        if (appeal > bestAppeal) {
            bestAppeal = appeal;
            best = to;
        }
    });
    if (bestAppeal == 0)
        return std::nullopt;
    return Command{best.angle(), plenty > 30 && dot(best.unit(), facing) > 0.8F};
}

std::optional<Command> attack(const Snake &snake, const Snake &prey)
{
    const Vec2 to = prey.head - snake.head;
    const float berth = snake.radius() + prey.radius();

    // Long enough to close a ring: go round it, and draw the ring in.
    const float ring = 3 * berth;
    if (float(snake.trail.size()) * tuning.spacing > 2.4F * Pi * ring
        && prey.mass * 4 < snake.mass) {
        const float side = cross(Vec2::fromAngle(snake.heading), to) > 0 ? -1.0F : 1.0F;
        const Vec2 way = to.unit().perpendicular() * side + to.unit() * (to.length() / ring - 0.9F);
        return Command{way.angle(), to.length() > 1.5F * ring};
    }

    // Level with it or ahead: sprint across its path.
    const Vec2 course = Vec2::fromAngle(prey.heading);
    if (snake.mass < 3 * tuning.startMass || dot(to, course) > berth
        || dot(course, Vec2::fromAngle(snake.heading)) < 0)
        return std::nullopt;
    return Command{(to + course * (2 * berth + 0.6F * to.length())).angle(), true};
}

Command stalk(const Snake &snake, const Snake &prey, float late)
{
    const Vec2 course = Vec2::fromAngle(prey.heading);
    const Vec2 head = prey.head + course * (prey.speed() * late);
    const Vec2 from = snake.head - head;
    const float berth = snake.radius() + prey.radius();
    const float lead = dot(from, course);
    const Vec2 side = course.perpendicular() * (cross(course, from) > 0 ? 1.0F : -1.0F);
    const Vec2 aim = lead > 2 * berth ? course * (0.5F * lead + 3 * berth) - side * (2 * berth)
                                      : course * (5 * berth) + side * (2 * berth);
    return {(aim - from).angle(), from.length() < 400 && snake.mass > 3 * tuning.startMass};
}

Command orbit(const Snake &snake, Vec2 centre, float radius, float sense)
{
    const Vec2 to = centre - snake.head;
    if (sense == 0)
        sense = cross(Vec2::fromAngle(snake.heading), to);
    const Vec2 tangent = to.unit().perpendicular() * (sense > 0 ? -1.0F : 1.0F);
    return {(tangent + to.unit() * (3 * (to.length() / radius - 1))).angle()};
}

} // namespace arena
