#include "games/arena/rules/players.h"

#include "core/enumtable.h"

#include <array>
#include <optional>

namespace arena {
namespace {

struct Skill
{
    int stepsPerThought;
    float sight;  ///< Of bodies, in units past the head's edge.
    float scent;  ///< Of food.
    float margin; ///< The berth that it gives a body.
};

constexpr EnumTable<Driver, Skill> Skills{
    {Driver::Wanderer, {15, 0, 0, 0}},   {Driver::Forager, {14, 70, 110, 2}},
    {Driver::Hunter, {5, 150, 230, 14}}, {Driver::Person, {1, 0, 0, 0}},
    {Driver::Giant, {1, 0, 0, 0}},       {Driver::Guard, {1, 0, 0, 0}}};

constexpr int WayCount = 16;

/// How far a snake could go in each of sixteen directions, counted clockwise from its heading.
class Outlook
{
public:
    Outlook(const Snake &snake, float sight)
        : m_head(snake.head)
        , m_facing(Vec2::fromAngle(snake.heading))
        , m_sight(sight)
    {
        m_room.fill(sight);
    }

    static Vec2 way(int i) { return {Ways.x[i], Ways.y[i]}; }
    Vec2 local(Vec2 vector) const { return {dot(vector, m_facing), cross(m_facing, vector)}; }

    void avoid(Vec2 centre, float radius)
    {
        const Vec2 to = local(centre - m_head);
        for (int i = 0; i < WayCount; ++i) {
            const float ahead = to.x * Ways.x[i] + to.y * Ways.y[i];
            const float aside = std::abs(to.x * Ways.y[i] - to.y * Ways.x[i]);
            const float room = std::max(0.0F, ahead - radius + aside);
            m_room[i] = std::min(m_room[i], std::min(ahead, radius - aside) > 0 ? room : m_sight);
        }
    }

    /// From 0 for a clear way to 1 for a blocked one.
    float danger(int i) const { return 1 - m_room[(i + WayCount) % WayCount] / m_sight; }

private:
    struct Table
    {
        std::array<float, WayCount> x, y;
    };

    static inline const Table Ways = [] {
        Table table{};
        for (int i = 0; i < WayCount; ++i) {
            table.x[i] = maths::cos(2 * Pi * float(i) / WayCount);
            table.y[i] = maths::sin(2 * Pi * float(i) / WayCount);
        }
        return table;
    }();

    Vec2 m_head;
    Vec2 m_facing;
    float m_sight;
    std::array<float, WayCount> m_room{};
};

Command wander(const Snake &snake, int step, int index)
{
    Random whim(std::uint32_t(step / 45 * 7919 + index));
    return {wrapped(snake.heading + whim.between(-0.5F, 0.5F))};
}

std::optional<Command> forage(const World &world, const Snake &snake, const Skill &skill)
{
    const Vec2 facing = Vec2::fromAngle(snake.heading);
    float bestAppeal = 0;
    int plenty = 0;
    Vec2 best;
    world.food().query(snake.head, {skill.scent, skill.scent}, [&](const Grid::Entry &entry) {
        const Food &food = world.state().food[entry.id];
        const Vec2 to = entry.centre - snake.head;
        const float away = to.length();
        // Food to the side or behind is as good as further off; chasing it ends in circles.
        const float appeal =
            float(food.value) / (away + 6 * snake.radius() * (1 - dot(to, facing) / (away + 1)));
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

/// The command, bent as little as will keep the snake safe.
Command dodge(const Snake &snake, Command wish, const Outlook &outlook)
{
    const Vec2 wanted = outlook.local(Vec2::fromAngle(wish.heading));
    float bestMerit = -1e9F;
    int best = 0;
    for (const int side : {1, -1}) {
        float swept = 0; // Turning far means passing through the ways in between.
        for (int turn = 0; turn <= WayCount / 2; ++turn) {
            const int way = (WayCount + side * turn) % WayCount;
            const float danger = outlook.danger(way);
            const float flanks = outlook.danger(way - 1) + outlook.danger(way + 1);
            const float merit = dot(wanted, Outlook::way(way)) - 6 * danger - 0.7F * flanks - swept;
            if (merit > bestMerit) {
                bestMerit = merit;
                best = way;
            }
            swept += 1.5F * danger * danger * danger * danger;
        }
    }
    if (dot(wanted, Outlook::way(best)) > 0.97F)
        return {wish.heading, wish.boost && outlook.danger(0) < 0.2F};
    return {wrapped(snake.heading + 2 * Pi * float(best) / WayCount)};
}

} // namespace

Command think(const World &world, int index, Driver skillLevel)
{
    return think(world, index, skillLevel, world.state().snakes[index]);
}

Command think(const World &world, int index, Driver skillLevel, const Snake &snake)
{
    const State &state = world.state();
    const Skill &skill = Skills[skillLevel];
    if (!snake.alive || (state.step + index) % skill.stepsPerThought != 0)
        return snake.command;

    const float radius = snake.radius();
    const bool nearWall = snake.head.length() > world.bounds().radius - 90 - 4 * radius;
    Command wish = nearWall ? Command{(-snake.head).angle()} : wander(snake, state.step, index);
    if (skillLevel == Driver::Wanderer)
        return wish;

    const bool hunts = skillLevel == Driver::Hunter;
    const float sight = skill.sight + radius;
    Outlook outlook(snake, sight);
    const Snake *prey = nullptr;
    world.bodies().queryDisc(snake.head, sight, [&](const Grid::Entry &entry) {
        const Snake &other = state.snakes[entry.id];
        if (entry.id == index || !other.alive)
            return;
        const float berth = radius + entry.halfSize + skill.margin;
        outlook.avoid(entry.centre, berth);
        if (hunts && entry.centre == other.head) {
            outlook.avoid(other.head + Vec2::fromAngle(other.heading) * (0.25F * other.speed()),
                          berth);
            if (!prey || other.mass < prey->mass)
                prey = &other;
        }
    });

    if (nearWall) {
        outlook.avoid(snake.head.unit() * (world.bounds().radius + 300), 300 + 2 * radius);
    } else {
        wish = forage(world, snake, skill).value_or(wish);
        if (prey && !wish.boost)
            wish = attack(snake, *prey).value_or(wish);
        wish.boost &= hunts;
    }
    return dodge(snake, wish, outlook);
}

Input botInput(const World &world, int index, const Snake &snake)
{
    const Command command = think(world, index, Driver::Hunter, snake);
    Input input{.stick = Vec2::fromAngle(command.heading)};
    input.hold(Action::Primary, command.boost);
    return input;
}

Input botInput(Sight<Rules> sight, int seat)
{
    return botInput(sight.seen.world(), seat, sight.now.state().snakes[seat]);
}

void driveBots(const World &world, std::span<Command> commands)
{
    for (int i = 0; i < std::ssize(commands); ++i) {
        if (const Driver driver = world.state().snakes[i].driver; driver != Driver::Person)
            commands[i] = think(world, i, driver);
    }
}

std::vector<Driver> mixOfBots(int count, int foragers, int hunters)
{
    std::vector<Driver> drivers;
    for (int i = 0; i < count; ++i) {
        const int lot = i * 37 % 100;
        drivers.push_back(lot < hunters                  ? Driver::Hunter
                              : lot < hunters + foragers ? Driver::Forager
                                                         : Driver::Wanderer);
    }
    return drivers;
}

std::vector<BlindPattern> blindPatterns(const Rules &)
{
    const auto circling = [](float turn) {
        return [=](int step) { return Input{.stick = Vec2::fromAngle(turn * float(step))}; };
    };
    return {circling(0.005F), circling(0.02F), circling(0.08F)};
}

} // namespace arena
