#pragma once

#include "games/arena/rules/snake.h"

#include <optional>

namespace arena {

struct Changes;
struct State;

/// One thing that a stage asks of the player, who drives snake 0.
struct Task
{
    enum class Kind : std::uint8_t {
        Grow,    ///< To a score of `count`.
        Hunt,    ///< Cut off `count` marked snakes.
        Bite,    ///< A giant, `count` times, with a fang from each of `places` in turn.
        Race,    ///< Through each of `places`.
        Fetch,   ///< The treasure at each of `places`.
        Coil,    ///< Once round each of `places`.
        Hold,    ///< Each of `places`, for tuning.holdSteps.
        Survive, ///< For `count` seconds.
        Win,     ///< The match, by its format.
        Bait,    ///< A giant into lunging at the geyser at each of `places`.
        Boost,   ///< For `count` seconds in all.
        Count,
    };

    Kind kind = Kind::Grow;
    int count = 1;
    std::vector<Vec2> places;

    bool hasPlaces() const
    {
        return (kind >= Kind::Bite && kind <= Kind::Hold) || kind == Kind::Bait;
    }
    /// How near to one of its places a head must be.
    float reach() const;

    void fields(this auto &self, auto field)
    {
        field("kind", self.kind);
        field("count", self.count);
        field("places", self.places);
    }
};

/// A stage's tasks, and how far the player has come with them. Other rounds have none.
struct Quest
{
    std::vector<Task> tasks;
    int lives = 1;
    Vec2 checkpoint;   ///< The player is born near it.
    int index = 0;     ///< Of the task in hand; past the last once the stage is won.
    int since = 0;     ///< The step at which that began.
    int done = 0;      ///< Of its count.
    float part = 0;    ///< Of the next one: a share of a hold, or of a turn either way.
    float bearing = 0; ///< Of the head from a coil's place, in the last step.
    int powers = 0;    ///< How many the player has picked up.
    float best = 0;    ///< The most that share() has been.

    bool isStage() const { return !tasks.empty(); }
    bool won() const { return isStage() && index == std::ssize(tasks); }
    /// Null if there is none in hand.
    const Task *task() const { return index < std::ssize(tasks) ? &tasks[index] : nullptr; }
    /// The one of the task's places that is next.
    std::optional<Vec2> place() const;
    bool asks(Task::Kind kind) const { return task() && task()->kind == kind; }
    std::optional<Vec2> geyser() const { return asks(Task::Kind::Bait) ? place() : std::nullopt; }
    /// From 0 to 1: of the task in hand, and of them all.
    float taskShare() const;
    float share() const;
    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("tasks", self.tasks);
        field("lives", self.lives);
        field("checkpoint", self.checkpoint);
        field("index", self.index);
        field("since", self.since);
        field("done", self.done);
        field("part", self.part);
        field("bearing", self.bearing);
        field("powers", self.powers);
        field("best", self.best);
    }
};

/// Credits the player with what a step did. Returns whether that finished a task.
bool pursueQuest(State &state, Changes &changes);

/// The snake that the task in hand is about, or null: the nearest marked one, or a giant to bite.
const Snake *quarryOf(const State &state);
/// Where the player should go next, if anywhere.
std::optional<Vec2> goalOf(const State &state);

} // namespace arena
