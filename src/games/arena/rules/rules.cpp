#include "games/arena/rules/rules.h"

#include "core/enumtable.h"
#include "games/arena/rules/players.h"

namespace arena {
namespace {

constexpr EnumTable<Rules::Rivals, Mix> Mixes{{Rules::Rivals::Easy, tuning.easy},
                                              {Rules::Rivals::Normal, tuning.normal},
                                              {Rules::Rivals::Hard, tuning.hard}};

} // namespace

Rules::Rules(bool timed, Rivals rivals, int skin, std::uint32_t seed)
    : m_world(World::Plan{
          .drivers = mixOfBots(tuning.snakes, Mixes[rivals].foragers, Mixes[rivals].hunters),
          .seed = seed,
          .timed = timed,
          .mostHeadStart = timed ? 0 : tuning.mostHeadStart,
          .reservedSkin = skin})
{
    m_world.reseat(0, Driver::Person, skin);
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
    for (const Changes::Meal &meal : changes.meals) {
        if (meal.snake == snake)
            events.push_back({EventId::Ate, meal.food.position, meal.food.value, 0, seat});
    }
    for (const auto &[victim, killer] : changes.deaths) {
        if (victim == snake || killer == snake)
            events.push_back({victim == snake ? EventId::Died : EventId::Killed,
                              state.snakes[victim].head, victim, killer, seat});
    }
}

} // namespace arena
