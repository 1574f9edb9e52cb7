#include "games/arena/online/terms.h"

#include "core/ranges.h"
#include "games/arena/rules/players.h"

namespace arena::online {

std::vector<net::GameType::Option> Terms::options()
{
    return {{int(Mode::Count), 0}, {Minutes.size(), 1}, {Bots.size(), 2}, {Skills.size(), 1}};
}

Terms::Terms(const net::Options &picked)
    : mode(Mode(picked[ModeOption]))
    , minutes(Minutes[picked[LengthOption]])
    , bots(Bots[picked[BotsOption]])
    , skill(Skills[picked[SkillOption]])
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
    std::vector<Driver> rest = mixOfBots(
        std::min(std::max(bots, int(unopposed)), SeatCount - count), skill.foragers, skill.hunters);
    // In order of skill, so that the teams, which pick in turn, are even.
    std::ranges::sort(rest, std::greater());
    plan.drivers.insert(plan.drivers.end(), rest.begin(), rest.end());
    if (mode == Mode::AgainstBots)
        plan.teams.resize(plan.drivers.size(), 1);
    return plan;
}

bool Setup::isValid() const
{
    const auto isTeam = [this](int number) {
        const int team = number - 1;
        return format == Format::Teams ? within(team, 0, TeamCount - 1) : team == NoTeam;
    };
    return format < Format::Count && std::ranges::contains(Terms::Minutes, minutes)
        && within(int(plannedSnakes), 1, int(teams.size())) && teams.size() <= SeatCount
        && std::ranges::all_of(teams, isTeam);
}

State Setup::emptyState() const
{
    return World::emptyState({.drivers = std::vector(plannedSnakes, Driver::Forager),
                              .seed = seed,
                              .timed = true,
                              .seconds = 60 * minutes,
                              .format = format});
}

void dressBots(State &state)
{
    std::vector<int> spare;
    for (int skin = 0; skin < tuning.skins; ++skin) {
        if (std::ranges::none_of(state.snakes, [skin](const Snake &snake) {
                return snake.driver == Driver::Person && snake.skin == skin;
            }))
            spare.push_back(skin);
    }
    for (std::size_t i = 0; i < state.snakes.size() && !spare.empty(); ++i) {
        if (state.snakes[i].driver != Driver::Person)
            state.snakes[i].skin = spare[i % spare.size()];
    }
}

} // namespace arena::online
