#include "games/arena/rules/state.h"

#include "core/ranges.h"

#include <numeric>

namespace arena {

std::vector<int> State::ranking() const
{
    std::vector<int> order(snakes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](int i) { return snakes[i].alive ? snakes[i].mass : 0; });
    return order;
}

Outcome State::outcome(int snake) const
{
    if (finished())
        return ranking().front() == snake ? Outcome::Won : Outcome::TimeUp;
    const bool dead = !timed && !snakes[snake].alive && snakes[snake].age >= tuning.lostSteps;
    return dead ? Outcome::Lost : Outcome::Undecided;
}

bool State::isValid() const
{
    const auto inside = [&](Vec2 point) { return within(point, 2 * radius); };
    const auto isSkin = [](int skin) { return within(skin, 0, tuning.skins - 1); };
    const auto isValidSnake = [&](const Snake &s) {
        return s.driver <= Driver::Person && isSkin(s.skin) && isTally(s.age)
            && within(s.mass, 0, 1'000'000) && isTally(s.peakMass) && isTally(s.kills)
            && isTally(s.boostSteps) && inside(s.head) && within(s.heading, -7, 7)
            && within(s.command.heading, -7, 7) && within(s.lead, 0, tuning.spacing)
            && (!s.alive || !s.trail.empty()) && std::ranges::all_of(s.trail, inside);
    };
    const auto isValidFood = [&](const Food &f) {
        return inside(f.position) && within(f.value, 1, tuning.mostFoodValue) && isSkin(f.skin)
            && within(f.born, 0, step);
    };
    return within(radius, 300, 30'000) && within(wildFood, 0, 100'000)
        && within(birthMass, 1, 10'000) && isTally(step) && !snakes.empty()
        && std::ranges::all_of(snakes, isValidSnake) && std::ranges::all_of(food, isValidFood);
}

} // namespace arena
