#include "games/arena/rules/state.h"

#include "core/ranges.h"

#include <numeric>
#include <tuple>
#include <utility>

namespace arena {
namespace {

/// The less, the higher the rank.
std::tuple<bool, int, int> meritOf(const State &state, int index)
{
    const Snake &snake = state.snakes[index];
    const int out = state.format == Format::Ring && !snake.alive ? snake.age : -1;
    if (state.countsLives() && snake.points > 0)
        return {false, -snake.points, -snake.kills};
    return state.party ? std::tuple(!snake.contends, -snake.points, out)
                       : std::tuple(false, out, -snake.score());
}

} // namespace

Circle State::boundsAt(int when) const
{
    if (!course.ring.empty())
        return course.ringAt(when);
    if (format != Format::Ring)
        return {{}, radius};
    const float closings = tuning.ringClosings * std::min(1.0F, float(when) / float(lastStep));
    const float past = std::floor(closings);
    const float present = std::max(0.0F, closings - past - tuning.ringRest) / (1 - tuning.ringRest);
    const float left = 1 - (past + present) / tuning.ringClosings;
    return {{}, tuning.leastRingRadius + (radius - tuning.leastRingRadius) * left};
}

std::optional<Feast> State::feast() const
{
    if (feastSteps == 0)
        return std::nullopt;
    // Each is served in the middle of its period.
    const int number = step / feastSteps;
    const int served = number * feastSteps + feastSteps / 2;
    if (!within(step - served, -tuning.feastCallSteps, tuning.feastServingSteps))
        return std::nullopt;
    Random lot = random.branch(number);
    const Circle wall = boundsAt(served + tuning.feastServingSteps);
    const Vec2 way = Vec2::fromAngle(lot.between(-Pi, Pi));
    return Feast{wall.centre + way * (wall.radius * lot.between(0.1F, 0.55F)), served};
}

bool State::finished() const
{
    if (timed && step >= lastStep)
        return true;
    if (format != Format::Ring)
        return false;
    if (party)
        return closingStep && step >= *closingStep;
    // It goes on for a moment after the deciding death, and not for bots alone.
    int left = 0;
    int people = 0;
    int peopleLeft = 0;
    for (const Snake &snake : snakes) {
        const bool standing = snake.alive || snake.age < tuning.lostSteps;
        left += int(standing);
        people += int(snake.driver == Driver::Person);
        peopleLeft += int(standing && snake.driver == Driver::Person);
    }
    return left <= 1 || (people > 0 && peopleLeft == 0);
}

bool State::returns(const Snake &snake) const
{
    if (countsLives())
        return snake.points > 0;
    if (format == Format::Ring || snake.armoured())
        return false;
    return snake.driver != Driver::Person || (quest.isStage() ? snake.deaths < quest.lives : timed);
}

int State::bountyOn(int snake) const
{
    if (snakes[snake].driver == Driver::Nemesis)
        return nemesis.prize();
    return snakes[snake].bounty;
}

int State::crownBounty() const
{
    const Snake *leader = party && format != Format::Ring ? soleLeader() : nullptr;
    if (!leader)
        return 0;
    int second = 0;
    for (const Snake &snake : snakes)
        second = std::max(second, &snake == leader ? 0 : snake.points);
    return (leader->points - second) * tuning.crownPercent / 100;
}

int State::teamScore(int team) const
{
    int sum = team == NoTeam ? 0 : bequests.at(team);
    for (int i = 0; i < std::ssize(snakes); ++i)
        sum += snakes[i].team == team ? score(i) : 0;
    return sum;
}

std::vector<int> State::ranking() const
{
    std::vector<int> order(snakes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](int i) { return meritOf(*this, i); });
    return order;
}

int State::winner() const
{
    const std::vector<int> order = ranking();
    const int lead = teamScore(0) - teamScore(1);
    const auto best =
        std::ranges::find(order, int(lead < 0), [&](int i) { return snakes[i].team; });
    return lead == 0 || best == order.end() ? order.front() : *best;
}

const Snake *State::soleLeader() const
{
    const Snake *leader = nullptr;
    for (int i = 0, most = 0; i < std::ssize(snakes); ++i) {
        if (score(i) >= most)
            leader = std::exchange(most, score(i)) < score(i) ? &snakes[i] : nullptr;
    }
    return leader;
}

bool State::wins(int snake) const
{
    const int best = winner();
    if (party)
        return score(snake) > 0
            && (format == Format::Teams
                    ? teamScore(snakes[snake].team) >= teamScore(snakes[best].team)
                    : meritOf(*this, snake) == meritOf(*this, best));
    return best == snake || snakes[best].sidesWith(snakes[snake]);
}

Outcome State::outcome(int snake) const
{
    if (quest.won())
        return finished() || step - quest.since >= tuning.wonSteps ? Outcome::Won
                                                                   : Outcome::Undecided;
    const Snake &own = snakes[snake];
    const bool out = !own.alive && !returns(own);
    if (finished())
        return !quest.isStage() && wins(snake) ? Outcome::Won
            : out                              ? Outcome::Lost
                                               : Outcome::TimeUp;
    // Whoever is out of a ring watches the people who are left.
    return out && format != Format::Ring && own.age >= tuning.lostSteps ? Outcome::Lost
                                                                        : Outcome::Undecided;
}

bool State::isValid() const
{
    const auto inside = [&](Vec2 point) { return within(point, 2 * radius); };
    const auto isSkin = [](int skin) { return within(skin, 0, tuning.skins - 1); };
    const auto isPower = [](Power power) { return power < Power::Count; };
    const auto isValidSnake = [&](const Snake &s) {
        return s.driver < Driver::Count && isPower(s.power)
            && allTallies({s.powerSteps, s.deaths, s.buried, s.reeling})
            && within(s.killer, FirstHazard + 1 - int(Hazard::Kind::Count), int(snakes.size()) - 1)
            && within(s.team, NoTeam, TeamCount - 1) && within(s.pace, 0.1F, 2)
            && within(s.spin, -100, 100) && inside(s.post) && isSkin(s.skin) && isTally(s.age)
            && within(s.mass, 0, 1'000'000) && isTally(s.peakMass) && isTally(s.kills)
            && isTally(s.boostSteps) && inside(s.head) && within(s.heading, -7, 7)
            && within(s.command.heading, -7, 7) && within(s.lead, 0, tuning.spacing)
            && (!s.alive || !s.trail.empty()) && std::ranges::all_of(s.trail, inside);
    };
    const auto isValidFood = [&](const Food &f) {
        return inside(f.position) && within(f.value, 1, tuning.mostFoodValue) && isSkin(f.skin)
            && within(f.born, 0, step) && isPower(f.power);
    };
    return within(radius, 300, 30'000) && within(wildFood, 0, 100'000)
        && within(birthMass, 1, 10'000) && isTally(step) && !snakes.empty()
        && within(lastStep, 1, 1'000'000) && format < Format::Count && isTally(feastSteps)
        && pelletsPerPower > 0 && std::ranges::all_of(powers, isPower) && course.isValid()
        && quest.isValid() && within(nemesis.snake, 0, int(snakes.size()) - 1)
        && nemesis.phase < Nemesis::Phase::Count
        && allTallies({nemesis.steps, nemesis.lunges, nemesis.spareLives})
        && within(nemesis.visits, 0, 10'000) && std::ranges::all_of(snakes, isValidSnake)
        && std::ranges::all_of(food, isValidFood);
}

void Changes::clear()
{
    meals.clear();
    deaths.clear();
    bites.clear();
    crushed.clear();
    reached.reset();
    emerged.reset();
    quenched.reset();
    reared = saved = armed = taskDone = false;
}

} // namespace arena
