// How a match in a room is scored.

#include "games/arena/rules/world.h"

namespace arena {
namespace {

void earn(Snake &snake, int points)
{
    snake.points += snake.contends && snake.steered ? points : 0;
}

void payForMeals(State &state, const Changes &changes)
{
    for (const auto &[index, food] : changes.meals) {
        // Or a side could earn for ever by eating what it sheds.
        Snake &eater = state.snakes[index];
        if (food.owner < 0 || (food.owner != index && !eater.sidesWith(state.snakes[food.owner])))
            earn(eater, food.value);
    }
}

void payForKills(State &state, const Changes &changes)
{
    for (const Changes::Death &death : changes.deaths) {
        Snake &victim = state.snakes[death.snake];
        victim.bounty = (victim.contends ? tuning.rivalBounty : tuning.preyBounty)
            + std::min(death.mass / tuning.massPerBounty, tuning.mostMassBounty)
            + (&victim == state.soleLeader() ? state.crownBounty() : 0);
    }
    for (const Changes::Death &death : changes.deaths) {
        if (death.killer < 0)
            continue;
        // People crash far more often than bots, which would run away with the match.
        Snake &killer = state.snakes[death.killer];
        earn(killer,
             killer.driver == Driver::Person ? state.snakes[death.snake].bounty
                                             : tuning.preyBounty);
    }
}

void takeLives(State &state, const Changes &changes)
{
    if (state.decided())
        return;
    for (const Changes::Death &death : changes.deaths) {
        int &lives = state.snakes[death.snake].points;
        lives = std::max(0, lives - 1);
    }
    int left = 0;
    bool personLeft = false;
    for (const Snake &snake : state.snakes) {
        left += int(snake.points > 0);
        personLeft |= snake.points > 0 && snake.driver == Driver::Person;
    }
    if (left <= 1 || !personLeft)
        state.closingStep = state.step + tuning.lingerSteps;
}

/// A bot that is near the size of the longest person gains nothing by eating, and slims.
void keepBotsSmall(State &state, const Changes &changes)
{
    int most = tuning.smallBotMass;
    for (const Snake &snake : state.snakes) {
        if (snake.driver == Driver::Person)
            most = std::max(most, snake.mass * tuning.botMassPercent / 100);
    }
    const auto slim = [most](Snake &snake, int mass) {
        if (snake.driver != Driver::Person)
            snake.mass -= std::clamp(snake.mass - most, 0, mass);
    };
    for (const auto &[eater, food] : changes.meals)
        slim(state.snakes[eater], food.value);
    if (state.step % tuning.stepsPerShedMass == 0) {
        for (Snake &snake : state.snakes)
            slim(snake, 1);
    }
}

} // namespace

void World::bank()
{
    if (m_state.countsLives()) {
        takeLives(m_state, m_changes);
    } else {
        payForMeals(m_state, m_changes);
        payForKills(m_state, m_changes);
    }
    keepBotsSmall(m_state, m_changes);
}

} // namespace arena
