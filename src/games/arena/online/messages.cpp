#include "games/arena/online/messages.h"

#include "core/ranges.h"

namespace arena::online {

bool Steer::isValid() const
{
    return within(int(commands.size()), 1, 16);
}

bool Update::isValid() const
{
    using std::ranges::all_of;
    const auto isSeatOrNobody = [](U8 seat) { return seat < SeatCount || seat == Nobody; };
    const auto isValidSnake = [](const VisibleSnake &snake) {
        return snake.seat < SeatCount && snake.power() < Power::Count
            && std::ssize(snake.body) <= tuning.mostSegments;
    };
    const auto isValidFood = [](const NewFood &food) { return food.unpack().power < Power::Count; };
    const auto isValidBite = [](Bite bite) {
        return bite.victim < SeatCount && bite.biter < SeatCount;
    };
    return within(Vec2{own.x, own.y}, 4096) && step >= -CountdownSteps && snakes.size() <= SeatCount
        && deaths.size() <= SeatCount && standings.size() <= SeatCount && bites.size() <= SeatCount
        && all_of(bites, isValidBite) && all_of(snakes, isValidSnake)
        && all_of(newFood, isValidFood) && all_of(goneFood, isSeatOrNobody, &GoneFood::eater)
        && all_of(deaths, [&](Death death) {
               return death.victim < SeatCount && isSeatOrNobody(death.killer);
           });
}

bool Report::isValid() const
{
    return format < Format::Count && lines.size() <= SeatCount
        && std::ranges::all_of(
               lines,
               [](const Line &line) {
                   return line.seat < SeatCount && line.victim < SeatCount
                       && line.skin < tuning.skins && line.side < TeamCount;
               });
}

} // namespace arena::online
