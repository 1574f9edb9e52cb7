// How food grows and is eaten.

#include "games/arena/rules/world.h"

#include <tuple>
#include <utility>

namespace arena {

void World::feed()
{
    m_claims.clear();
    for (int i = 0; i < std::ssize(m_state.snakes); ++i) {
        const Snake &snake = m_state.snakes[i];
        if (!snake.alive || snake.armoured())
            continue;
        const float reach = snake.power == Power::Magnet ? tuning.magnetReach : tuning.mouthReach;
        m_food.queryDisc(snake.head, snake.radius() + reach, [&](const Grid::Entry &entry) {
            m_claims.push_back({entry.id, distance(entry.centre, snake.head), i});
        });
    }

    // The nearest mouth wins. Eaten food is left at no value, for tendFood() to clear away.
    std::ranges::sort(m_claims, {}, [](const Claim &claim) {
        return std::tuple(claim.food, claim.distance, claim.snake);
    });
    for (const Claim &claim : m_claims) {
        Food &food = m_state.food[claim.food];
        if (food.value == 0)
            continue;
        Snake &snake = m_state.snakes[claim.snake];
        m_changes.meals.push_back({claim.snake, food});
        snake.mass += std::exchange(food.value, 0);
        snake.peakMass = std::max(snake.peakMass, snake.mass);
        // A ghost stays one, or it might turn solid inside another snake.
        if (food.power != Power::None
            && (snake.power != Power::Ghost || food.power == Power::Ghost))
            snake.gain(food.power);
    }
}

void World::tendFood()
{
    // What a ring has left behind is cleared away now and then, and less grows in less room.
    const float share = std::min(1.0F, m_bounds.radius / m_state.radius);
    if (share < 1 && m_state.step % (tuning.stepsPerSecond / 2) == 0)
        std::erase_if(m_state.food, [&](const Food &food) {
            return distance(food.position, m_bounds.centre) > m_bounds.radius;
        });

    int wild = 0;
    std::erase_if(m_state.food, [&](const Food &food) {
        wild += food.wild && food.value > 0;
        return food.value == 0
            || (!food.wild && m_state.step - food.born > tuning.droppedFoodSteps);
    });
    Random &random = m_state.random;
    for (const int wanted = int(float(m_state.wildFood) * share * share); wild < wanted; ++wild) {
        Food food{.position = m_bounds.centre + randomPoint(m_bounds.radius - tuning.foodMargin)};
        const float luck = random.between(0, 1);
        food.value += int(float(tuning.mostFoodValue) * luck * luck * luck * luck);
        food.skin = random.below(tuning.skins);
        if (!m_state.powers.empty() && random.below(m_state.pelletsPerPower) == 0)
            food.power = m_state.powers[random.below(int(m_state.powers.size()))];
        const auto covers = [&](const Hazard &hazard) {
            return hazard.kind == Hazard::Kind::Rock
                && distance(hazard.at, food.position) < hazard.radius + tuning.foodMargin;
        };
        if (std::ranges::none_of(m_state.course.hazards, covers))
            addFood(food);
    }
    indexFood();
}

void World::serveFeast()
{
    if (m_feast && m_state.step >= m_feast->step && m_state.step % tuning.stepsPerHelping == 0)
        addFood({.position = m_feast->place + randomPoint(tuning.feastRadius),
                 .value = tuning.mostFoodValue,
                 .skin = m_state.step / tuning.stepsPerHelping % tuning.skins,
                 .wild = false});
}

void World::addFood(Food food)
{
    food.born = m_state.step;
    food.id = m_state.nextFoodId++;
    m_state.food.push_back(food);
}

void World::indexFood()
{
    m_food.refill(m_state.food.size(), [&](auto insert) {
        int index = 0;
        for (const Food &food : m_state.food)
            insert({food.position, 0, index++});
    });
}

} // namespace arena
