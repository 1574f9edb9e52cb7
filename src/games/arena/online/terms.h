#pragma once

#include "games/arena/online/messages.h"
#include "games/arena/rules/world.h"

#include <array>

namespace arena::online {

/// What the host has picked, out of a room's options.
struct Terms
{
    enum Option { ModeOption, LengthOption, BotsOption, SkillOption };
    enum class Mode { FreeForAll, Teams, AgainstBots, Ring, Count };

    static constexpr std::array Minutes{1, 2, 3, 5};
    static constexpr std::array Bots{0, 2, 4, 8, 16, 32, SeatCount - 1};
    static constexpr std::array Skills{tuning.easy, tuning.normal, tuning.hard};
    /// Of the bots that make up a team, for each of Skills.
    static constexpr std::array Rivals{Driver::Wanderer, Driver::Forager, Driver::Hunter};

    /// The presets are for a few friends: a short match, in a field where they meet.
    static std::vector<net::GameType::Option> options();

    explicit Terms(const net::Options &picked);

    int teamOf(net::Entrant entrant) const;
    /// The people have the first snakes.
    World::Plan planFor(const std::vector<net::Entrant> &people, std::uint32_t seed) const;
    /// A team with no people is made of the last bots, one for each opponent. No other bot has a
    /// team.
    void enlistRivals(State &state) const;

    Mode mode;
    int minutes;
    int bots;
    int skill;
};

/// What a client needs to lay out the server's arena, with its ring and its feasts.
struct Setup
{
    std::uint32_t seed = 0;
    Format format = Format::FreeForAll;
    Course::Scenery scenery = Course::Scenery::Hive;
    U8 minutes = 1;
    U8 plannedSnakes = 0;                ///< That the field was sized for.
    std::vector<U8> teams;               ///< Of each snake there is now, plus one.
    U16 blueBequest = 0, redBequest = 0; ///< State::bequests.

    void parts(this auto &self, auto &wire)
    {
        wire(self.seed, self.format, self.scenery, self.minutes, self.plannedSnakes, self.teams,
             self.blueBequest, self.redBequest);
    }
    bool isValid() const;
    State emptyState() const;
};

/// Gives the bots the skins that look like no person or team. They contend only as a team, or
/// against a person who is alone.
void castBots(State &state);

/// One that is dead, and due to be born if it has a life.
void addSnake(State &state);

} // namespace arena::online
