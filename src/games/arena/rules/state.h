#pragma once

#include "core/outcome.h"
#include "core/random.h"
#include "games/arena/rules/snake.h"

namespace arena {

/// Food never moves, so a server need only tell its clients what came and what went.
struct Food
{
    Vec2 position;
    int value = 1;
    int skin = 0;     ///< Whose colour it has.
    int born = 0;     ///< The step.
    bool wild = true; ///< Grown by the arena, which replaces it; not left by a snake.
    std::uint32_t id = 0;

    void fields(this auto &self, auto field)
    {
        field("position", self.position);
        field("value", self.value);
        field("skin", self.skin);
        field("born", self.born);
        field("wild", self.wild);
        field("id", self.id);
    }
};

/// A round arena about the origin, and all that is in it.
struct State
{
    Random random;
    float radius = 0;
    int wildFood = 0; ///< How much the arena keeps.
    int birthMass = tuning.startMass;
    bool timed = false; ///< A match: it ends, and people respawn in it as bots always do.
    int step = 0;
    std::uint32_t nextFoodId = 0;
    std::vector<Snake> snakes; ///< A snake keeps its index through death and rebirth.
    std::vector<Food> food;

    bool finished() const { return timed && step >= tuning.matchSteps; }

    /// Indices of the snakes, longest first.
    std::vector<int> ranking() const;

    /// Of the person who drives a snake: the most length that it has gained.
    int score(int snake) const { return std::max(0, snakes[snake].peakMass - birthMass); }
    Outcome outcome(int snake) const;

    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("random", self.random);
        field("radius", self.radius);
        field("wildFood", self.wildFood);
        field("birthMass", self.birthMass);
        field("timed", self.timed);
        field("step", self.step);
        field("nextFoodId", self.nextFoodId);
        field("snakes", self.snakes);
        field("food", self.food);
    }
};

/// What one step took away, for those who draw the arena or tell clients about it.
struct Changes
{
    struct Meal
    {
        int snake;
        Food food;
    };

    struct Death
    {
        int snake;
        int killer; ///< -1 for the wall.
    };

    std::vector<Meal> meals;
    std::vector<Death> deaths;
};

} // namespace arena
