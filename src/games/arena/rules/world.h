#pragma once

#include "core/grid.h"
#include "games/arena/rules/state.h"

#include <span>

namespace arena {

/// Arena's rules, for any number of snakes. They do not care who drives which.
class World
{
public:
    /// All that sets up a round that is not a stage.
    struct Plan
    {
        std::vector<Driver> drivers; ///< One for each snake.
        std::uint32_t seed = 0;
        bool timed = false; ///< A ring always is.
        int seconds = tuning.matchSteps / tuning.stepsPerSecond;
        Format format = Format::FreeForAll;
        /// With Format::Teams: 0 or 1 for the first snakes. Each of the rest joins the smaller
        /// team.
        std::vector<int> teams;
        int foodPerSnake = tuning.foodPerSnake;
        int birthMass = tuning.startMass;
        /// The first bots are up to this much heavier, as if they had been playing.
        int mostHeadStart = 0;
        int reservedSkin = -1; ///< No bot wears it, so that a player knows their snake at a glance.
    };

    static float radiusFor(std::size_t snakes);
    /// The arena before any snake is born or any food has grown. A client begins with this.
    static State emptyState(const Plan &plan);
    /// Gives birth to the snakes of such a state, each with the mass that it has there.
    static World populated(State empty);

    explicit World(const Plan &plan);
    /// `state` must be isValid().
    explicit World(State state);

    /// Takes a command for each snake. The changes are valid until the next step.
    const Changes &step(std::span<const Command> commands);

    /// Hands a snake to a new driver, who starts afresh on the same team.
    void reseat(int index, Driver driver, int skin);

    const State &state() const { return m_state; }
    /// Of the last step.
    const Changes &changes() const { return m_changes; }

    /// The heads and segments of the tangible snakes, with the snake's index for an id. It may
    /// still hold those of a snake that died in the last step.
    const Grid &bodies() const { return m_bodies; }
    /// With an index into the state's food for an id.
    const Grid &food() const { return m_food; }
    /// The state's own, worked out once for each step.
    const Circle &bounds() const { return m_bounds; }
    const std::optional<Feast> &feast() const { return m_feast; }

private:
    struct Claim
    {
        int food;
        float distance;
        int snake;
    };

    void move(Snake &snake, Command command);
    void indexBodies();
    Vec2 randomPoint(float radius);

    // feeding.cpp
    void feed();
    void tendFood();
    void serveFeast();
    void addFood(Food food);
    void indexFood();

    // collisions.cpp
    void collide();
    std::optional<int> obstacleOf(int index) const;
    void bite(Changes::Bite &bite);
    int spill(Snake &victim, Vec2 place);
    void kill(Changes::Death &death);

    // party.cpp
    void bank();

    // births.cpp
    void spawn(Snake &snake);
    Vec2 clearPlace(Circle area);

    // giants.cpp
    void tendGiants();
    void unearth(int index);
    void ram(int index);
    void cutOffNemesis();
    void crushRocks(const Snake &giant);
    void quench(Snake &giant);
    void beginTask();

    State m_state;
    Circle m_bounds;
    std::optional<Feast> m_feast;
    Grid m_bodies;
    Grid m_food;
    Changes m_changes;
    std::vector<Claim> m_claims;
    std::vector<Vec2> m_newborns;
};

} // namespace arena
