#include "games/arena/rules/quest.h"

#include "core/ranges.h"
#include "games/arena/rules/state.h"

#include <utility>

namespace arena {
namespace {

/// Returns whether the player has done what the quest's next place asks.
bool visit(Quest &quest, Snake &player, Changes &changes)
{
    const Task &task = *quest.task();
    const Vec2 place = *quest.place();
    const bool there = player.alive && distance(player.head, place) < task.reach();
    switch (task.kind) {
    case Task::Kind::Coil: {
        const float before = std::exchange(quest.bearing, (player.head - place).angle());
        quest.part = there ? quest.part + wrapped(quest.bearing - before) / (2 * Pi) : 0;
        return std::abs(quest.part) >= 1;
    }
    case Task::Kind::Hold:
        quest.part += there ? 1.0F / tuning.holdSteps : 0;
        return quest.part >= 1;
    case Task::Kind::Bait:
        return changes.quenched.has_value();
    case Task::Kind::Bite:
        changes.armed = there && player.power != Power::Fang;
        if (there)
            player.gain(Power::Fang);
        return false;
    default:
        if (there && task.kind == Task::Kind::Race) {
            quest.checkpoint = place;
            player.gain(Power::Turbo, tuning.gateTurboSteps);
        }
        return there;
    }
}

/// How much of the task in hand is done after a step.
int tally(State &state, Changes &changes)
{
    Quest &quest = state.quest;
    int done = quest.done + int(quest.place() && visit(quest, state.snakes[0], changes));
    switch (quest.task()->kind) {
    case Task::Kind::Grow:
        return state.score(0);
    case Task::Kind::Survive:
        return state.snakes[0].alive ? (state.step - quest.since) / tuning.stepsPerSecond : done;
    case Task::Kind::Boost:
        quest.part += state.snakes[0].boosting ? StepSeconds : 0;
        return quest.part < 1 ? done : done + int(std::exchange(quest.part, 0));
    case Task::Kind::Win:
        return int(state.finished() && state.wins(0));
    case Task::Kind::Hunt:
        for (const Changes::Death &death : changes.deaths)
            done +=
                int(death.killer == 0 && std::exchange(state.snakes[death.snake].marked, false));
        return done;
    case Task::Kind::Bite:
        for (const Changes::Bite &bite : changes.bites)
            done += int(bite.biter == 0 && state.snakes[bite.snake].driver == Driver::Giant);
        return done;
    default:
        return done;
    }
}

} // namespace

float Task::reach() const
{
    return kind == Kind::Coil || kind == Kind::Hold ? tuning.zoneRadius
        : kind == Kind::Race                        ? tuning.gateRadius
                                                    : tuning.treasureReach;
}

std::optional<Vec2> Quest::place() const
{
    if (!task() || !task()->hasPlaces())
        return std::nullopt;
    return task()->places[done % task()->places.size()];
}

float Quest::taskShare() const
{
    return task() ? (float(done) + std::abs(part)) / float(task()->count) : 0;
}

float Quest::share() const
{
    return isStage() ? (float(index) + taskShare()) / float(tasks.size()) : 0;
}

bool Quest::isValid() const
{
    const auto isPlace = [](Vec2 place) { return within(place, 10'000); };
    const auto isValidTask = [&](const Task &each) {
        return each.kind < Task::Kind::Count && each.count > 0
            && each.hasPlaces() != each.places.empty() && std::ranges::all_of(each.places, isPlace);
    };
    return std::ranges::all_of(tasks, isValidTask) && within(index, 0, int(tasks.size()))
        && within(lives, 1, 9) && allTallies({since, done, powers}) && isPlace(checkpoint)
        && within(best, 0, 100) && within(part, -2, 2) && within(bearing, -7, 7);
}

bool pursueQuest(State &state, Changes &changes)
{
    Quest &quest = state.quest;
    if (!quest.task())
        return false;
    for (const Changes::Meal &meal : changes.meals)
        quest.powers += int(meal.snake == 0 && meal.food.power != Power::None);

    const Task &task = *quest.task();
    const std::optional<Vec2> place = quest.place();
    const int before = std::exchange(quest.done, tally(state, changes));
    if (quest.done > before && (place || task.kind == Task::Kind::Hunt)) {
        quest.part = 0;
        changes.reached = task.kind == Task::Kind::Bite ? state.snakes[0].head
                                                        : place.value_or(state.snakes[0].head);
    }
    if (quest.done < task.count) {
        quest.best = std::max(quest.best, quest.share());
        return false;
    }
    ++quest.index;
    quest.since = state.step;
    quest.done = 0;
    return true;
}

const Snake *quarryOf(const State &state)
{
    const Task *task = state.quest.task();
    if (!task)
        return nullptr;
    const Snake &player = state.snakes[0];
    const bool armed = task->kind == Task::Kind::Bite && player.power == Power::Fang;
    const Snake *nearest = nullptr;
    for (const Snake &snake : state.snakes) {
        if (snake.alive
            && (armed ? snake.driver == Driver::Giant
                      : snake.marked && task->kind == Task::Kind::Hunt)
            && (!nearest
                || distance(snake.head, player.head) < distance(nearest->head, player.head)))
            nearest = &snake;
    }
    return nearest;
}

std::optional<Vec2> goalOf(const State &state)
{
    const Snake *quarry = quarryOf(state);
    if (!quarry)
        return state.quest.place();
    if (quarry->marked)
        return quarry->head;
    // A giant is bitten well behind its jaws.
    const auto rear = quarry->trail.begin() + std::ssize(quarry->trail) * 3 / 4;
    return *std::ranges::min_element(quarry->trail.begin(), rear, {}, [&](Vec2 point) {
        return (point - state.snakes[0].head).lengthSquared();
    });
}

} // namespace arena
