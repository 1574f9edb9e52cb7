#pragma once

#include "games/blaster/rules/state.h"

#include <QString>

#include <array>
#include <map>

namespace blaster {

/// The player's coins, under "coins", and how many of each ware they own, under its id.
using Purse = std::map<QString, int>;

/// An upgrade, or else one of the ships or drones between which the player chooses.
struct Ware
{
    const char *id;
    int Upgrades::*upgrade;
    int most;
    int firstPrice;             ///< The nth costs n times n as much. What is free is always owned.
    const char *slot = nullptr; ///< For a choice: the counter that says which is chosen,
    int value = 0;              ///< and what it says for this one.

    int owned(Purse purse) const { return firstPrice == 0 ? most : std::clamp(purse[id], 0, most); }
    int price(const Purse &purse) const
    {
        return firstPrice * (owned(purse) + 1) * (owned(purse) + 1);
    }
    bool isChosen(Purse purse) const { return slot && purse[slot] == value; }

    /// Takes the coins and gives the ware, or does neither. A choice that is bought is also made.
    bool buy(Purse &purse) const;
    /// Does nothing unless it is a choice, and owned.
    void choose(Purse &purse) const;
};

inline constexpr std::array<Ware, 15> Wares{{
    {"rate", &Upgrades::rate, 5, 15},
    {"spread", &Upgrades::spread, 2, 120},
    {"pierce", &Upgrades::pierce, 2, 90},
    {"speed", &Upgrades::speed, 3, 20},
    {"life", &Upgrades::life, 2, 100},
    {"bomb", &Upgrades::bomb, 2, 60},
    {"magnet", &Upgrades::magnet, 3, 25},
    {"arrow", &Upgrades::ship, 1, 0, "ship", int(Ship::Arrow)},
    {"needle", &Upgrades::ship, 1, 200, "ship", int(Ship::Needle)},
    {"anvil", &Upgrades::ship, 1, 400, "ship", int(Ship::Anvil)},
    {"moth", &Upgrades::ship, 1, 600, "ship", int(Ship::Moth)},
    {"alone", &Upgrades::drone, 1, 0, "drone", int(Drone::None)},
    {"collector", &Upgrades::drone, 1, 150, "drone", int(Drone::Collector)},
    {"gunner", &Upgrades::drone, 1, 350, "drone", int(Drone::Gunner)},
    {"guard", &Upgrades::drone, 1, 550, "drone", int(Drone::Guard)},
}};

Upgrades upgradesIn(const Purse &purse);

} // namespace blaster
