#pragma once

#include "core/grid.h"
#include "games/arena/rules/state.h"

#include <span>

namespace arena {

/// Arena's rules, for any number of snakes. They do not care who drives which.
class World
{
public:
    struct Plan
    {
        std::vector<Driver> drivers; ///< One for each snake.
        std::uint32_t seed = 0;
        bool timed = false;
        int foodPerSnake = tuning.foodPerSnake;
        int birthMass = tuning.startMass;
        int mostHeadStart =
            0; ///< The first bots are up to this much heavier, as if they had been playing.
        int reservedSkin = -1; ///< No bot wears it, so that a player knows their snake at a glance.
    };

    static float radiusFor(std::size_t snakes);

    explicit World(const Plan &plan);
    /// `state` must be isValid().
    explicit World(State state);

    /// Takes a command for each snake. The changes are valid until the next step.
    const Changes &step(std::span<const Command> commands);

    /// Hands a snake to a new driver, who starts afresh.
    void reseat(int index, Driver driver, int skin);

    const State &state() const { return m_state; }
    /// Of the last step.
    const Changes &changes() const { return m_changes; }

    /// The heads and segments of the solid snakes, with the snake's index for an id. It may still
    /// hold those of a snake that died in the last step.
    const Grid &bodies() const { return m_bodies; }
    /// With an index into the state's food for an id.
    const Grid &food() const { return m_food; }

private:
    struct Claim
    {
        int food;
        float distance;
        int snake;
    };

    void move(Snake &snake, Command command);
    void feed();
    void collide();
    void kill(Snake &snake);
    void spawn(Snake &snake, int mass);
    void tendFood();
    void addFood(Vec2 position, int value, int skin, bool wild);
    void indexBodies();
    void indexFood();
    Vec2 randomPoint(float radius);

    State m_state;
    Grid m_bodies;
    Grid m_food;
    Changes m_changes;
    std::vector<Claim> m_claims;
    std::vector<Vec2> m_newborns;
};

} // namespace arena
