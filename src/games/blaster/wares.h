#pragma once

#include "games/blaster/rules/state.h"

#include <QString>

#include <array>
#include <map>

namespace blaster {

/// The player's coins, under "coins", and how many of each ware they own, under its id.
using Purse = std::map<QString, int>;

struct Ware
{
    const char *id;
    int Upgrades::*upgrade;
    int most;
    int firstPrice; ///< Each further one costs this much more.

    int owned(Purse purse) const { return std::clamp(purse[id], 0, most); }
    int price(const Purse &purse) const { return firstPrice * (owned(purse) + 1); }

    /// Takes the coins and gives the upgrade, or does neither.
    bool buy(Purse &purse) const;
};

inline constexpr std::array<Ware, 6> Wares{{
    {"rate", &Upgrades::rate, 4, 15},
    {"spread", &Upgrades::spread, 2, 45},
    {"pierce", &Upgrades::pierce, 2, 40},
    {"speed", &Upgrades::speed, 3, 15},
    {"life", &Upgrades::life, 2, 50},
    {"bomb", &Upgrades::bomb, 2, 35},
}};

Upgrades upgradesIn(const Purse &purse);

} // namespace blaster
