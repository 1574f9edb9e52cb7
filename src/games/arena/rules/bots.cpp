#include "games/arena/rules/players.h"

#include "core/enumtable.h"
#include "games/arena/rules/outlook.h"
#include "games/arena/rules/tactics.h"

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
                                          {Driver::Person, {}},
                                          {Driver::Giant, {}},
                                          {Driver::Guard, {}},
                                          {Driver::Nemesis, {}}};

/// It bears down on the player, and cannot turn once it has begun a lunge.
Command rampage(const World &world, const Snake &giant)
{
    const Snake &player = world.state().snakes[0];
    const Circle wall = world.bounds();
    if (distance(giant.head, wall.centre) > wall.radius - 2 * giant.radius())
        return {(wall.centre - giant.head).angle()};
    if (giant.reeling > 0)
        return {giant.heading};
    if (giant.stepsToLunge() <= 0)
        return {giant.heading, true};
    // It goes round a geyser, until it takes aim.
    if (const std::optional<Vec2> geyser = world.state().quest.geyser(); geyser
        && giant.stepsToLunge() > tuning.lungeWarningSteps
        && distance(giant.head, *geyser) < 2.6F * tuning.geyserRadius)
        return orbit(giant, *geyser, 2.6F * tuning.geyserRadius);
    const Vec2 to = player.head - giant.head;
    // It gives a newborn room, and runs from a fang.
    const bool shuns = !player.solid() || player.power == Power::Fang;
    return {shuns ? (-to).angle()
                  : (to + Vec2::fromAngle(player.heading) * (0.3F * to.length())).angle()};
}

Command prowl(const State &state, const Snake &snake)
{
    if (state.nemesis.attacks())
        return {snake.heading, state.nemesis.phase == Nemesis::Phase::Lunging};
    if (state.nemesis.phase == Nemesis::Phase::Leaving)
        return {(snake.head - state.snakes[0].head).angle(), true};
    const Vec2 to = ambushOf(state) - snake.head;
    return {to.angle(), to.length() > tuning.ambushGap / 2};
}

/// One thought of a bot.
class Thought
{
public:
    Thought(const World &world, int index, Driver level, const Snake &snake)
        : m_world(world)
        , m_state(world.state())
        , m_index(index)
        , m_level(level)
        , m_wits(AllWits[level])
        , m_snake(snake)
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
        if (m_state.nemesis.threatens()) {
            if (const Vec2 away = m_snake.head - m_state.snakes[0].head;
                away.length() < tuning.duelRadius)
                return {away.angle()};
        }
        const Command roam = wander(m_snake, m_state.step, m_index);
        if (m_level == Driver::Wanderer)
            return roam;
        if (m_bully && temperOf(m_index) == Temper::Timid && m_level == Driver::Forager)
            return {(m_snake.head - m_bully->head).angle()};
        Command wish = forage(m_world, m_snake, m_wits.scent).value_or(roam);
        if (!wish.boost) {
            if (const Snake *foe = this->foe())
                return stalk(m_snake, *foe);
            wish = lure().value_or(wish);
            if (m_prey && m_level == Driver::Hunter)
                wish = attack(m_snake, *m_prey).value_or(wish);
        }
        wish.boost &= m_level == Driver::Hunter || temperOf(m_index) == Temper::Greedy;
        return wish;
    }

    /// The wish, bent to keep clear of the wall and of all that was seen.
    Command safely(Command wish)
    {
        const int soon = m_state.step + tuning.stepsPerSecond;
        const Circle wall = m_state.boundsAt(soon);
        const Vec2 out = m_snake.head - wall.centre;
        const float gap = wall.radius - out.length();
        if (gap < 90 + 4 * m_snake.radius()) {
            wish = {(-out).angle(), gap < 0 && m_level == Driver::Hunter};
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
    void seeSnakes()
    {
        const float radius = m_snake.radius();
        m_world.bodies().queryDisc(
            m_snake.head, m_wits.sight + radius, [&](const Grid::Entry &entry) {
                const Snake &other = m_state.snakes[entry.id];
                if (entry.id == m_index || !other.alive || m_snake.sidesWith(other))
                    return;
                const float berth = radius + entry.halfSize + m_wits.margin;
                if (m_snake.power != Power::Fang)
                    m_outlook.avoid(entry.centre, berth);
                if (entry.centre != other.head)
                    return;
                if (m_level == Driver::Hunter) {
                    const Vec2 velocity = Vec2::fromAngle(other.heading) * other.speed();
                    m_outlook.avoid(other.head + velocity * 0.25F, berth);
                }
                if (!other.armoured() && (!m_prey || other.mass < m_prey->mass))
                    m_prey = &other;
                if (other.mass > 2 * m_snake.mass)
                    m_bully = &other;
            });
    }

    void seeHazards()
    {
        for (const Hazard &hazard : m_state.course.hazards) {
            const float berth = hazard.radius + m_snake.radius() + m_wits.margin;
            if (distance(hazard.at, m_snake.head) > berth + m_wits.sight + hazard.swing.length())
                continue;
            for (const int step : {m_state.step, m_state.step + tuning.stepsPerSecond / 2}) {
                if (hazard.heatAt(step) > 0.2F)
                    m_outlook.avoid(hazard.centreAt(step), berth);
            }
        }
    }

    /// A vengeful bot goes after the snake that killed it, while that is near.
    const Snake *foe() const
    {
        if (!bearsGrudge(m_snake, m_index))
            return nullptr;
        const Snake &foe = m_state.snakes[m_snake.killer];
        return foe.solid() && !foe.armoured() && distance(foe.head, m_snake.head) < 500 ? &foe
                                                                                        : nullptr;
    }

    /// Towards a feast, or to a place that the player is to hold.
    std::optional<Command> lure() const
    {
        constexpr EnumTable<Temper, float> Ranges{
            {Temper::Greedy, 1200}, {Temper::Timid, 400}, {Temper::Vengeful, 750}};
        const Task *task = m_state.quest.task();
        const bool contested = task && task->kind == Task::Kind::Hold;
        // A party's feasts are for the people to fight over.
        if (!contested && (!m_world.feast() || m_state.party))
            return std::nullopt;
        const Vec2 to =
            (contested ? *m_state.quest.place() : m_world.feast()->place) - m_snake.head;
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
    Outlook m_outlook;
    const Snake *m_prey = nullptr;  ///< The smallest whose head is in sight.
    const Snake *m_bully = nullptr; ///< One of those that is much larger.
};

} // namespace

Command think(const World &world, int index, Driver level)
{
    const Snake &snake = world.state().snakes[index];
    if (!snake.alive || (world.state().step + index) % AllWits[level].stepsPerThought != 0)
        return snake.command;
    if (level == Driver::Giant)
        return rampage(world, snake);
    if (level == Driver::Nemesis)
        return prowl(world.state(), snake);
    if (level == Driver::Guard)
        return orbit(snake, snake.post, tuning.guardRadius);
    Thought thought(world, index, level, snake);
    return thought.safely(thought.wish());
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

} // namespace arena
