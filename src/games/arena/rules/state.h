#pragma once

#include "core/outcome.h"
#include "core/random.h"
#include "games/arena/rules/course.h"
#include "games/arena/rules/nemesis.h"
#include "games/arena/rules/quest.h"

#include <array>

namespace arena {

/// Food never moves, so a server need only tell its clients what came and what went.
struct Food
{
    Vec2 position;
    int value = 1;
    int skin = 0;              ///< Whose colour it has.
    int born = 0;              ///< The step.
    bool wild = true;          ///< Grown by the arena, which replaces it; not left by a snake.
    Power power = Power::None; ///< Any other makes it a power-up.
    std::int16_t owner = -1;   ///< The snake that left it. Only a party cares, so it is not saved.
    std::uint32_t id = 0;

    void fields(this auto &self, auto field)
    {
        field("position", self.position);
        field("value", self.value);
        field("skin", self.skin);
        field("born", self.born);
        field("wild", self.wild);
        field("power", self.power);
        field("id", self.id);
    }
};

enum class Format : std::uint8_t {
    FreeForAll, ///< The highest score wins.
    Teams,      ///< The team whose scores add up to more wins.
    Ring,       ///< The wall closes in, nobody comes back, and the last one left wins. Timed.
    Count,
};

/// Rich food, called some seconds ahead and then served in one place.
struct Feast
{
    Vec2 place;
    int step = 0; ///< At which the serving begins.
};

/// A round arena about the origin, and all that is in it.
struct State
{
    Random random;
    float radius = 0;
    int wildFood = 0; ///< How much the arena keeps.
    int birthMass = tuning.startMass;
    bool timed = false; ///< A match: it ends, and people respawn in it as bots always do.
    int lastStep = tuning.matchSteps; ///< If it is timed.
    Format format = Format::FreeForAll;
    bool party = false; ///< A match in a room, which Snake::points decide. It is never saved.
    /// A party's: what each team keeps of the points of snakes that have left it.
    std::array<int, TeamCount> bequests{};
    std::optional<int> closingStep; ///< At which a party's ring ends, once it is decided.
    int feastSteps = 0;             ///< From one feast to the next; 0 for none.
    std::vector<Power> powers;      ///< Those that grow here.
    int pelletsPerPower = tuning.pelletsPerPower;
    Course course;
    Quest quest;
    Nemesis nemesis;
    int step = 0;
    std::uint32_t nextFoodId = 0;
    std::vector<Snake> snakes; ///< A snake keeps its index through death and rebirth.
    std::vector<Food> food;

    // These follow from the step and from how the arena was planned, so no server need send them.

    /// The wall.
    Circle boundsAt(int when) const;
    Circle bounds() const { return boundsAt(step); }
    /// The one that has been called or is being served.
    std::optional<Feast> feast() const;

    /// Whether the ranking matters, as it does in all but the stages that ask for something else.
    bool isContest() const
    {
        return !quest.isStage() || quest.tasks.back().kind == Task::Kind::Win;
    }
    bool isEndless() const { return !timed && !quest.isStage(); }
    /// A party's ring, in which the score is the lives left.
    bool countsLives() const { return party && format == Format::Ring; }
    bool decided() const { return closingStep.has_value(); }
    bool finished() const;
    /// If it is timed.
    int secondsLeft() const
    {
        return (std::max(0, lastStep - step) + tuning.stepsPerSecond - 1) / tuning.stepsPerSecond;
    }
    /// Whether the snake will be born again once it is dead.
    bool returns(const Snake &snake) const;

    /// The one number that is shown and that decides.
    int score(int snake) const { return party ? snakes[snake].points : snakes[snake].score(); }
    /// What killing the snake has added to that of a person.
    int bountyOn(int snake) const;
    /// What the soleLeader() of a party is worth on top.
    int crownBounty() const;
    int teamScore(int team) const;
    /// Indices of the snakes, highest score first. In a ring the dead come last, by their age, and
    /// in a party those that do not contend.
    std::vector<int> ranking() const;
    /// As things stand: the first in the ranking or, with teams, the first of the leading team.
    int winner() const;
    /// The snake that has scored more than any other, or null.
    const Snake *soleLeader() const;
    /// Whether the snake is the winner() or on its team. In a party, so do those who are level with
    /// them, and nobody wins without a point.
    bool wins(int snake) const;
    /// For the person who drives the snake.
    Outcome outcome(int snake) const;

    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("random", self.random);
        field("radius", self.radius);
        field("wildFood", self.wildFood);
        field("birthMass", self.birthMass);
        field("timed", self.timed);
        field("lastStep", self.lastStep);
        field("format", self.format);
        field("feastSteps", self.feastSteps);
        field("powers", self.powers);
        field("pelletsPerPower", self.pelletsPerPower);
        field("course", self.course);
        field("quest", self.quest);
        field("nemesis", self.nemesis);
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
        int killer;   ///< As Snake::killer.
        int mass = 0; ///< That it had.
    };

    struct Bite
    {
        int snake;
        int biter;
        int mass = 0; ///< That was spilled.
    };

    std::vector<Meal> meals;
    std::vector<Death> deaths;
    std::vector<Bite> bites;

    std::optional<int> emerged; ///< A giant or a nemesis, out of the ground.
    bool reared = false;        ///< The nemesis.
    bool saved = false;         ///< The player, by a spare life.

    // Only in a stage.
    std::optional<Vec2> quenched; ///< Where a giant has lunged into a geyser.
    std::vector<Vec2> crushed;    ///< Rocks.
    std::optional<Vec2> reached;  ///< Where one more of a task's count was done.
    bool armed = false;           ///< The player has taken a fang from its place.
    bool taskDone = false;

    void clear();
};

} // namespace arena
