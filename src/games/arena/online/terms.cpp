#include "games/arena/online/terms.h"

#include "core/ranges.h"
#include "games/arena/rules/players.h"

#include <ranges>

namespace arena::online {

std::vector<net::GameType::Option> Terms::options()
{
    return {{int(Mode::Count), 0}, {Minutes.size(), 1}, {Bots.size(), 2}, {Skills.size(), 1}};
}

Terms::Terms(const net::Options &picked)
    : mode(Mode(picked[ModeOption]))
    , minutes(Minutes[picked[LengthOption]])
    , bots(Bots[picked[BotsOption]])
    , skill(picked[SkillOption])
{ }

int Terms::teamOf(net::Entrant entrant) const
{
    return mode == Mode::Teams ? entrant.side : mode == Mode::AgainstBots ? 0 : NoTeam;
}

World::Plan Terms::planFor(const std::vector<net::Entrant> &people, std::uint32_t seed) const
{
    World::Plan plan{.seed = seed, .timed = true, .seconds = 60 * minutes};
    plan.format = mode == Mode::FreeForAll ? Format::FreeForAll
        : mode == Mode::Ring               ? Format::Ring
                                           : Format::Teams;
    for (const net::Entrant entrant : people) {
        plan.drivers.push_back(Driver::Person);
        plan.teams.push_back(teamOf(entrant));
    }

    // There is always somebody to play against.
    const int count = int(people.size());
    const bool unopposed = count == 1
        || (plan.format == Format::Teams && std::ranges::count(plan.teams, plan.teams[0]) == count);
    const std::vector<Driver> rest =
        mixOfBots(std::min(std::max(bots, unopposed ? count : 0), SeatCount - count),
                  Skills[skill].foragers, Skills[skill].hunters);
    plan.drivers.insert(plan.drivers.end(), rest.begin(), rest.end());
    return plan;
}

void Terms::enlistRivals(State &state) const
{
    if (state.format != Format::Teams)
        return;
    std::array<int, TeamCount> people{};
    for (const Snake &snake : state.snakes) {
        if (snake.driver == Driver::Person)
            ++people.at(snake.team);
    }
    int wanted = std::ranges::min(people) == 0 ? std::ranges::max(people) : 0;
    while (std::ssize(state.snakes) < std::min(2 * wanted, SeatCount))
        addSnake(state);
    for (Snake &snake : std::views::reverse(state.snakes)) {
        if (snake.driver == Driver::Person)
            continue;
        snake.team = wanted-- > 0 ? int(people[0] > 0) : NoTeam;
        if (snake.team != NoTeam)
            snake.driver = Rivals[skill];
    }
}

bool Setup::isValid() const
{
    const auto isTeam = [this](int number) {
        return number <= (format == Format::Teams ? TeamCount : 0);
    };
    return format < Format::Count && scenery < Course::Scenery::Count
        && std::ranges::contains(Terms::Minutes, minutes)
        && within(int(plannedSnakes), 1, int(teams.size())) && teams.size() <= SeatCount
        && std::ranges::all_of(teams, isTeam);
}

State Setup::emptyState() const
{
    State state = World::emptyState({.drivers = std::vector(plannedSnakes, Driver::Forager),
                                     .seed = seed,
                                     .timed = true,
                                     .seconds = 60 * minutes,
                                     .format = format});
    state.party = true;
    state.course.scenery = scenery;
    return state;
}

void castBots(State &state)
{
    static constexpr std::array TeamLikeSkins{2, 3, 7}; // Candy, Ocean and Lava.
    const auto isTaken = [&](int skin) {
        if (state.format == Format::Teams)
            return std::ranges::contains(TeamLikeSkins, skin);
        return std::ranges::any_of(state.snakes, [skin](const Snake &snake) {
            return snake.driver == Driver::Person && snake.skin == skin;
        });
    };
    std::vector<int> spare;
    for (int skin = 0; skin < tuning.skins; ++skin) {
        if (!isTaken(skin))
            spare.push_back(skin);
    }
    const bool alone = std::ranges::count(state.snakes, Driver::Person, &Snake::driver) == 1;
    for (std::size_t i = 0; i < state.snakes.size(); ++i) {
        Snake &snake = state.snakes[i];
        const bool bot = snake.driver != Driver::Person;
        snake.contends = !bot || (state.format == Format::Teams ? snake.team != NoTeam : alone);
        if (!snake.contends)
            snake.points = 0;
        if (bot && !spare.empty())
            snake.skin = spare[i % spare.size()];
    }
}

void addSnake(State &state)
{
    state.snakes.push_back(
        {.driver = Driver::Forager, .age = state.step + tuning.lostSteps, .mass = state.birthMass});
}

} // namespace arena::online
