#include "games/arena/rules/rules.h"

#include "core/enumtable.h"
#include "games/arena/rules/players.h"

namespace arena {
namespace {

constexpr EnumTable<Rules::Rivals, Mix> Mixes{{Rules::Rivals::Easy, tuning.easy},
                                              {Rules::Rivals::Normal, tuning.normal},
                                              {Rules::Rivals::Hard, tuning.hard}};

World worldOf(Rules::Mode mode, Mix mix, int skin, std::uint32_t seed)
{
    World::Plan plan{.seed = seed, .timed = mode != Rules::Mode::Endless, .reservedSkin = skin};
    int snakes = tuning.snakes;
    if (mode == Rules::Mode::Endless) {
        plan.mostHeadStart = tuning.mostHeadStart;
        snakes = tuning.endlessSnakes;
    } else if (mode == Rules::Mode::Teams) {
        plan.format = Format::Teams;
        snakes = tuning.teamSnakes;
    } else if (mode == Rules::Mode::Ring) {
        plan.format = Format::Ring;
        plan.seconds = tuning.ringSeconds;
        snakes = tuning.ringSnakes;
    }
    plan.drivers = mixOfBots(snakes, mix.foragers, mix.hunters);
    // In order of skill, so that the teams, which pick in turn, are even.
    if (mode == Rules::Mode::Teams)
        std::ranges::sort(plan.drivers, std::greater());
    State empty = World::emptyState(plan);
    empty.course.scenery = Course::Scenery(seed % std::uint32_t(Course::Scenery::Count));
    if (mode == Rules::Mode::Endless) {
        empty.nemesis.snake = snakes;
        empty.snakes.push_back({.driver = Driver::Nemesis});
        empty.radius = World::radiusFor(tuning.snakes);
        empty.wildFood = tuning.foodPerSnake * tuning.snakes;
    }
    return World::populated(std::move(empty));
}

} // namespace

Rules::Rules(Mode mode, Rivals rivals, int skin, std::uint32_t seed)
    : m_world(worldOf(mode, Mixes[rivals], skin, seed))
{
    m_world.reseat(0, Driver::Person, skin);
    // A ring is crowded and gives one life, so the player has time to look round.
    if (mode == Mode::Ring) {
        State start = state();
        start.snakes[0].gain(Power::Ghost);
        m_world = World(std::move(start));
    }
}

const Events &Rules::step(Inputs inputs)
{
    const std::vector<Snake> &snakes = state().snakes;
    const auto forEachSeat = [&](auto visit) {
        for (int seat = 0; seat < std::ssize(snakes); ++seat) {
            if (snakes[seat].driver == Driver::Person)
                visit(seat);
        }
    };
    m_commands.resize(snakes.size());
    forEachSeat([&](int seat) { m_commands[seat] = commandOf(inputs[seat], snakes[seat]); });
    driveBots(m_world, m_commands);
    const Changes &changes = m_world.step(m_commands);
    m_events.clear();
    forEachSeat([&](int seat) { addEvents(changes, state(), seat, seat, m_events); });
    return m_events;
}

Command commandOf(const Input &input, const Snake &snake)
{
    const Vec2 way = input.movement();
    return {way == Vec2{} ? snake.command.heading : way.angle(), input.holds(Action::Primary)};
}

void addEvents(const Changes &changes, const State &state, int snake, int seat, Events &events)
{
    const auto add = [&](EventId id, Vec2 place, int amount = 0, int subject = 0) {
        events.push_back({id, place, amount, subject, seat});
    };
    const Vec2 head = state.snakes[snake].head;
    for (const auto &[eater, food] : changes.meals) {
        if (eater == snake)
            add(EventId::Ate, food.position, food.value);
        if (eater == snake && food.power != Power::None)
            add(EventId::Powered, food.position, int(food.power));
    }
    for (const Changes::Death &death : changes.deaths) {
        if (death.snake == snake || death.killer == snake)
            add(death.snake == snake ? EventId::Died : EventId::Killed,
                state.snakes[death.snake].head, death.snake, death.killer);
    }
    for (const Changes::Bite &bite : changes.bites) {
        if (bite.snake == snake || bite.biter == snake)
            add(bite.snake == snake ? EventId::Bitten : EventId::Bit, state.snakes[bite.biter].head,
                bite.mass);
    }
    if (changes.emerged)
        add(EventId::Emerged, state.snakes[*changes.emerged].head, *changes.emerged);
    if (changes.saved)
        add(EventId::Saved, head);
    if (changes.reared)
        add(EventId::Lunged, state.snakes[state.nemesis.snake].head);

    const Quest &quest = state.quest;
    if (!quest.isStage())
        return;
    if (changes.armed)
        add(EventId::Powered, head, int(Power::Fang));
    for (const Vec2 rock : changes.crushed)
        add(EventId::Crushed, rock);
    for (const Snake &other : state.snakes) {
        if (other.stepsToLunge() == tuning.lungeWarningSteps)
            add(EventId::Lunged, other.head);
    }
    if (changes.taskDone)
        add(EventId::TaskDone, head, int(quest.won()));
    else if (changes.reached)
        add(EventId::Reached, *changes.reached, quest.done, quest.task()->count);
}

} // namespace arena
