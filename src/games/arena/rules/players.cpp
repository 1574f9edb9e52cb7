#include "games/arena/rules/players.h"

#include "core/enumtable.h"
#include "games/arena/rules/outlook.h"

namespace arena {
namespace {

struct Wits
{
    int stepsPerThought = 1;
    float sight = 0;  ///< Of bodies, in units past the head's edge.
    float scent = 0;  ///< Of food.
    float margin = 0; ///< The berth that it gives a body.
};

constexpr EnumTable<Driver, Wits> AllWits{{Driver::Wanderer, {15, 70}},
                                          {Driver::Forager, {14, 70, 110, 2}},
                                          {Driver::Hunter, {5, 150, 230, 14}},
                                          {Driver::Person, {1, 170, 260, 16}},
                                          {Driver::Giant, {}},
                                          {Driver::Guard, {}}};

Command wander(const Snake &snake, int step, int index)
{
    Random whim(std::uint32_t(step / 45 * 7919 + index));
    return {wrapped(snake.heading + whim.between(-0.5F, 0.5F))};
}

std::optional<Command> forage(const World &world, const Snake &snake, const Wits &wits)
{
    constexpr int PowerAppeal = 12;
    const Vec2 facing = Vec2::fromAngle(snake.heading);
    float bestAppeal = 0;
    int plenty = 0;
    Vec2 best;
    world.food().query(snake.head, {wits.scent, wits.scent}, [&](const Grid::Entry &entry) {
        const Food &food = world.state().food[entry.id];
        const Vec2 to = entry.centre - snake.head;
        const float away = to.length();
        // Food to the side or behind is as good as further off; chasing it ends in circles.
        const float appeal =
            float(food.power == Power::None ? food.value : PowerAppeal) / (away + 6 * snake.radius() * (1 - dot(to, facing) / (away + 1)));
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

/// From anywhere: draws level with the prey, overtakes it, and crosses its path.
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

/// Round `centre`, at that radius, and whichever way the snake is already turning about it.
Command orbit(const Snake &snake, Vec2 centre, float radius, float sense = 0)
{
    const Vec2 to = centre - snake.head;
    if (sense == 0)
        sense = cross(Vec2::fromAngle(snake.heading), to);
    const Vec2 tangent = to.unit().perpendicular() * (sense > 0 ? -1.0F : 1.0F);
    return {(tangent + to.unit() * (3 * (to.length() / radius - 1))).angle()};
}

/// It bears down on the player, and cannot turn once it has begun a lunge.
Command rampage(const World &world, const Snake &giant)
{
    const Snake &player = world.state().snakes[0];
    const Circle wall = world.bounds();
    if (distance(giant.head, wall.centre) > wall.radius - 2 * giant.radius())
        return {(wall.centre - giant.head).angle()};
    if (giant.stepsToLunge() <= 0)
        return {giant.heading, true};
    const Vec2 to = player.head - giant.head;
    // It gives a newborn room, and runs from a fang.
    const bool shuns = !player.solid() || player.power == Power::Fang;
    return {shuns ? (-to).angle()
                  : (to + Vec2::fromAngle(player.heading) * (0.3F * to.length())).angle()};
}

/// One thought of a bot, or of a person who sees the world `late` seconds late.
class Thought
{
public:
    Thought(const World &world, int index, Driver level, const Snake &snake, float late = 0)
        : m_world(world)
        , m_state(world.state())
        , m_index(index)
        , m_level(level)
        , m_wits(AllWits[level])
        , m_snake(snake)
        , m_late(late)
        , m_outlook(snake, m_wits.sight + snake.radius())
    {
        const bool immune = snake.power == Power::Ghost && snake.powerSteps > tuning.stepsPerSecond;
        if (level != Driver::Wanderer && !immune)
            seeSnakes();
        if (!snake.marked && !immune)
            seeHazards();
    }

    /// What it would do if the way were clear.
    Command wish() const
    {
        const Command roam = wander(m_snake, m_state.step, m_index);
        if (m_level == Driver::Wanderer)
            return roam;
        if (m_bully && temperOf(m_index) == Temper::Timid && m_level == Driver::Forager)
            return {(m_snake.head - m_bully->head).angle()};
        Command wish = forage(m_world, m_snake, m_wits).value_or(roam);
        if (!wish.boost) {
            if (const Snake *foe = this->foe())
                return stalk(m_snake, *foe, 0);
            wish = lure().value_or(wish);
            if (m_prey && m_level >= Driver::Hunter)
                wish = attack(m_snake, *m_prey).value_or(wish);
        }
        wish.boost &= m_level >= Driver::Hunter || temperOf(m_index) == Temper::Greedy;
        return wish;
    }

    /// The wish, bent to keep clear of the wall and of all that was seen.
    Command safely(Command wish)
    {
        const int soon = m_state.step + stepsIn(m_late + 1);
        const Circle wall = m_state.boundsAt(soon);
        const Vec2 out = m_snake.head - wall.centre;
        const float gap = wall.radius - out.length();
        if (gap < 90 + 4 * m_snake.radius()) {
            wish = {(-out).angle(), gap < 0 && m_level >= Driver::Hunter};
            const Circle now = m_world.bounds();
            m_outlook.avoid(now.centre + (m_snake.head - now.centre).unit() * (now.radius + 300),
                            300 + 2 * m_snake.radius());
        }
        if (m_level == Driver::Wanderer && m_state.course.hazards.empty())
            return wish;
        wish = m_outlook.dodge(wish);
        if (!m_state.course.currents.empty()) {
            const Vec2 way = Vec2::fromAngle(wish.heading);
            const Vec2 flow = m_state.course.flowAt(m_snake.head);
            wish.heading = (way * m_snake.speed() - flow + way * dot(flow, way)).angle();
        }
        return wish;
    }

private:
    static int stepsIn(float seconds) { return int(seconds * tuning.stepsPerSecond); }

    void seeSnakes()
    {
        const float radius = m_snake.radius();
        m_world.bodies().queryDisc(m_snake.head, m_wits.sight + radius, [&](const Grid::Entry &entry) {
            const Snake &other = m_state.snakes[entry.id];
            if (entry.id == m_index || !other.alive || m_snake.sidesWith(other))
                return;
            const float berth = radius + entry.halfSize + m_wits.margin;
            if (m_snake.power != Power::Fang)
                m_outlook.avoid(entry.centre, berth);
            if (entry.centre != other.head)
                return;
            if (m_level >= Driver::Hunter) {
                const Vec2 velocity = Vec2::fromAngle(other.heading) * other.speed();
                m_outlook.avoid(other.head + velocity * (m_late + 0.25F), berth);
                if (m_late > 0)
                    m_outlook.avoid(other.head + velocity * m_late, berth);
            }
            if (!other.armoured() && (!m_prey || other.mass < m_prey->mass))
                m_prey = &other;
            if (other.mass > 2 * m_snake.mass)
                m_bully = &other;
        });
    }

    void seeHazards()
    {
        const int now = m_state.step + stepsIn(m_late);
        for (const Hazard &hazard : m_state.course.hazards) {
            const float berth = hazard.radius + m_snake.radius() + m_wits.margin;
            if (distance(hazard.at, m_snake.head) > berth + m_wits.sight + hazard.swing.length())
                continue;
            for (const int step : {now, now + stepsIn(0.5F)}) {
                if (hazard.heatAt(step) > 0.2F)
                    m_outlook.avoid(hazard.centreAt(step), berth);
            }
        }
    }

    /// A vengeful bot goes after the snake that killed it, while that is near.
    const Snake *foe() const
    {
        if (m_level == Driver::Person || !bearsGrudge(m_snake, m_index))
            return nullptr;
        const Snake &foe = m_state.snakes[m_snake.killer];
        return foe.solid() && !foe.armoured() && distance(foe.head, m_snake.head) < 500 ? &foe : nullptr;
    }

    /// Towards a feast, or to a place that the player is to hold.
    std::optional<Command> lure() const
    {
        constexpr EnumTable<Temper, float> Ranges{
            {Temper::Greedy, 1200}, {Temper::Timid, 400}, {Temper::Vengeful, 750}};
        const Task *task = m_state.quest.task();
        const bool contested = task && task->kind == Task::Kind::Hold;
        if (!contested && !m_world.feast())
            return std::nullopt;
        const Vec2 to = (contested ? *m_state.quest.place() : m_world.feast()->place) - m_snake.head;
        if (to.length() < tuning.feastRadius || to.length() > Ranges[temperOf(m_index)])
            return std::nullopt;
        return Command{to.angle()};
    }

    const World &m_world;
    const State &m_state;
    int m_index;
    Driver m_level;
    const Wits &m_wits;
    const Snake &m_snake;
    float m_late;
    Outlook m_outlook;
    const Snake *m_prey = nullptr;  ///< The smallest whose head is in sight.
    const Snake *m_bully = nullptr; ///< One of those that is much larger.
};

/// Round a giant's jaws and away, if they are near.
std::optional<Command> flee(const State &seen, const Snake &snake, float late)
{
    for (const Snake &giant : seen.snakes) {
        const Vec2 away =
            snake.head - giant.head - Vec2::fromAngle(giant.heading) * (giant.speed() * late);
        if (giant.driver != Driver::Giant || !giant.alive || away.length() > 260)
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
    const Snake *quarry = quarryOf(seen);
    if (quarry && quarry->marked && snake.mass > 4 * tuning.startMass)
        return stalk(snake, *quarry, late);
    if (quarry && !quarry->marked && snake.power == Power::Fang)
        return Command{(*goalOf(seen) - snake.head).angle(), true};
    if (const std::optional<Command> escape = flee(seen, snake, late))
        return escape;
    const std::optional<Vec2> place = quest.place();
    if (!place)
        return std::nullopt;
    const bool circles = task->kind == Task::Kind::Coil || task->kind == Task::Kind::Hold;
    return circles ? orbit(snake, *place, 0.6F * tuning.zoneRadius, quest.part)
                   : Command{(*place - snake.head).angle(), snake.power == Power::Turbo};
}

Input play(const World &seen, const Quest &quest, int index, const Snake &snake, float late)
{
    Thought thought(seen, index, Driver::Person, snake, late);
    const std::optional<Command> task = pursue(seen.state(), quest, snake, late);
    const Command command = thought.safely(task ? *task : thought.wish());
    Input input{.stick = Vec2::fromAngle(command.heading)};
    input.hold(Action::Primary, command.boost);
    return input;
}

} // namespace

Command think(const World &world, int index, Driver level)
{
    const Snake &snake = world.state().snakes[index];
    if (!snake.alive || (world.state().step + index) % AllWits[level].stepsPerThought != 0)
        return snake.command;
    if (level == Driver::Giant)
        return rampage(world, snake);
    if (level == Driver::Guard)
        return orbit(snake, snake.post, tuning.guardRadius);
    Thought thought(world, index, level, snake);
    return thought.safely(thought.wish());
}

Input botInput(const World &world, int index, const Snake &snake)
{
    return play(world, world.state().quest, index, snake, 0);
}

Input botInput(Sight<Rules> sight, int seat)
{
    const State &now = sight.now.state();
    return play(sight.seen.world(), now.quest, seat, now.snakes[seat], sight.lateSeconds());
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
    const auto wandering = [](int step) { return Input{.stick = wanderingStick(step, 45)}; };
    return {circling(0.005F), circling(0.02F), circling(0.08F), wandering};
}

} // namespace arena
