#pragma once

#include "games/blaster/rules/field.h"
#include "games/blaster/rules/gear.h"

namespace blaster {

enum class Goal : std::uint8_t { Clear, Boss, Survive, Score, Kills, Cores, Count };
enum class Firing : std::uint8_t { Always, Never, InZones, Count };

/// What a stage or a mode lays down, besides its waves. None of it changes during play.
struct Terms
{
    int world = 1; ///< Only for show.
    std::vector<Shape> shapes;
    Vec2 start = tuning.field / 2;

    Goal goal = Goal::Clear;
    int target = 1;          ///< Points, kills or cores.
    int seconds = 0;         ///< To survive, or else the time allowed; 0 for no clock.
    std::vector<Vec2> route; ///< Where the cores come, in turn; if empty, anywhere.
    int secondsPerCore = 0;  ///< Added to the clock.
    int beacon = 0;          ///< The hits that the beacon in the middle takes; 0 for none.

    Firing firing = Firing::Always;
    int gates = 0;               ///< At one time.
    std::vector<Weapon> weapons; ///< Offered in turn.
    bool endlessLives = false;
    bool watched = false; ///< The Watcher strikes at a ship whose course it can foretell.
    bool lenient = false; ///< Shells, fences and the Shade do no harm.
    float haste = 1;      ///< Multiplies the speed of all that chase.

    void fields(this auto &self, auto field)
    {
        field("world", self.world);
        field("shapes", self.shapes);
        field("start", self.start);
        field("goal", self.goal);
        field("target", self.target);
        field("seconds", self.seconds);
        field("route", self.route);
        field("secondsPerCore", self.secondsPerCore);
        field("beacon", self.beacon);
        field("firing", self.firing);
        field("gates", self.gates);
        field("weapons", self.weapons);
        field("endlessLives", self.endlessLives);
        field("watched", self.watched);
        field("lenient", self.lenient);
        field("haste", self.haste);
    }
};

/// The ways to play that have no stage.
enum class FreeMode { Endless, Blitz, Pacifist, Zones };
Terms termsOf(FreeMode mode);

} // namespace blaster
