#pragma once

#include <QString>

#include <array>
#include <map>

namespace blaster {

/// How many times each upgrade has been bought.
struct Upgrades
{
    int rate = 0;
    int spread = 0;
    int pierce = 0;
    int speed = 0;
    int life = 0;
    int bomb = 0;

    static void fields(auto &self, auto field)
    {
        field("rate", self.rate);
        field("spread", self.spread);
        field("pierce", self.pierce);
        field("speed", self.speed);
        field("life", self.life);
        field("bomb", self.bomb);
    }
};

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
