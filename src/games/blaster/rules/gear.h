#pragma once

#include "core/enumtable.h"

#include <cstdint>

namespace blaster {

enum class Ship : std::uint8_t { Arrow, Needle, Anvil, Moth, Count };
enum class Drone : std::uint8_t { None, Gunner, Collector, Guard, Count };
/// Each but the ship's own is picked up, and lasts a while.
enum class Weapon : std::uint8_t { Own, Fan, Lance, Seeker, Ricochet, Count };

struct Gun
{
    float everySeconds;
    int barrels;
    float spreadDegrees; ///< Between barrels.
    float flightSeconds = 2;
    int attack = 10;
    int pierces = 0;
    bool astern = false; ///< It also fires one bullet backwards.
};

struct Hull
{
    float speed;
    int extraLives;
    float magnetRadius;
    Gun gun;
};

inline constexpr EnumTable<Ship, Hull> Hulls{
    {Ship::Arrow, {220, 0, 70, {0.15F, 3, 2.5F}}},
    {Ship::Needle,
     {275,
      0,
      60,
      {.everySeconds = 0.19F, .barrels = 1, .spreadDegrees = 1.5F, .attack = 40, .pierces = 3}}},
    {Ship::Anvil, {185, 1, 70, {0.24F, 7, 7, 0.36F}}},
    {Ship::Moth,
     {230, 0, 135, {.everySeconds = 0.13F, .barrels = 2, .spreadDegrees = 3, .astern = true}}},
};

inline constexpr EnumTable<Weapon, Gun> PickedGuns{
    {Weapon::Own, {}},
    {Weapon::Fan, {0.14F, 6, 11}},
    {Weapon::Lance, {0.07F, 1, 1.5F, 2, 20, 8}},
    {Weapon::Seeker, {0.13F, 4, 20, 1.2F}},
    {Weapon::Ricochet, {0.12F, 4, 4, 2.2F}},
};

/// How many times each upgrade has been bought, and which Ship and Drone are chosen.
struct Upgrades
{
    int rate = 0;
    int spread = 0;
    int pierce = 0;
    int speed = 0;
    int life = 0;
    int bomb = 0;
    int magnet = 0;
    int ship = 0;
    int drone = 0;

    const Hull &hull() const { return Hulls[Ship(ship)]; }

    void fields(this auto &self, auto field)
    {
        field("rate", self.rate);
        field("spread", self.spread);
        field("pierce", self.pierce);
        field("speed", self.speed);
        field("life", self.life);
        field("bomb", self.bomb);
        field("magnet", self.magnet);
        field("ship", self.ship);
        field("drone", self.drone);
    }
};

} // namespace blaster
