#include "games/blaster/rules/kinds.h"

namespace blaster {

// clang-format off
constexpr EnumTable<Kind, Traits> allTraits{
    {Kind::Red, {.name = "red", .size = 10, .hitPoints = 20, .attack = 10, .speed = 90, .points = 10,
     .chase = Chase{0.5F}}},
    {Kind::Orange, {.name = "orange", .size = 8, .hitPoints = 10, .attack = 10, .speed = 210, .points = 15,
     .chase = Chase{0.83F}}},
    {Kind::Yellow, {.name = "yellow", .size = 12, .hitPoints = 20, .attack = 10, .speed = 120, .points = 10,
     .atEdge = Boundary::Remove}},
    {Kind::Blue, {.name = "blue", .size = 10, .hitPoints = 20, .attack = 10, .speed = 60, .points = 30,
     .fire = Fire{Kind::Shot, 3, 3, 8, 9, 0.3F, 2}}},
    {Kind::Shot, {.name = "shot", .size = 8, .hitPoints = 5, .attack = 5, .speed = 180, .points = 0,
     .atEdge = Boundary::Remove}},
    {Kind::Splitter, {.name = "splitter", .size = 18, .hitPoints = 30, .attack = 10, .speed = 60, .points = 25,
     .chase = Chase{0.7F}, .split = Split{Kind::Shard, 3}}},
    {Kind::Shard, {.name = "shard", .size = 8, .hitPoints = 10, .attack = 10, .speed = 115, .points = 5,
     .chase = Chase{0.7F}}},
    {Kind::Dodger, {.name = "dodger", .size = 11, .hitPoints = 10, .attack = 10, .speed = 100, .points = 40,
     .chase = Chase{0.25F}, .dodge = Dodge{75, 0.7F}}},
    {Kind::Shielded, {.name = "shielded", .size = 16, .hitPoints = 20, .attack = 10, .speed = 62, .points = 50,
     .chase = Chase{0.05F}, .shield = Shield{60, 2.2F}}},
    {Kind::Gnat, {.name = "gnat", .size = 7, .hitPoints = 5, .attack = 5, .speed = 28, .points = 2}},

    {Kind::Warden, {.name = "warden", .size = 52, .hitPoints = 1400, .attack = 50, .speed = 45, .points = 1000,
     .boss = true, .fire = Fire{Kind::Shot, 3, 5, 14, 5, 0.5F, 1.8F}, .morph = Morph{700, Kind::AngryWarden}}},
    {Kind::AngryWarden, {.name = "angry warden", .size = 52, .hitPoints = 700, .attack = 50, .speed = 65,
     .points = 1000, .boss = true, .chase = Chase{2}, .fire = Fire{Kind::Shot, 4, 10, 36, 0, 0.55F, 1.5F, 18}}},
    {Kind::Hive, {.name = "hive", .size = 64, .hitPoints = 6000, .attack = 50, .speed = 30, .points = 3000,
     .boss = true, .fire = Fire{Kind::Red, 1, 5, 72, 0, 0, 3}, .morph = Morph{4000, Kind::WokenHive}}},
    {Kind::WokenHive, {.name = "woken hive", .size = 64, .hitPoints = 4000, .attack = 50, .speed = 40,
     .points = 3000, .boss = true, .fire = Fire{Kind::Shot, 24, 3, 120, 0, 0.14F, 1.2F, 13},
     .morph = Morph{2000, Kind::BurningHive}}},
    {Kind::BurningHive, {.name = "burning hive", .size = 64, .hitPoints = 2000, .attack = 50, .speed = 70,
     .points = 3000, .boss = true, .chase = Chase{1.5F}, .fire = Fire{Kind::Yellow, 3, 8, 45, 0, 0.7F, 1.4F, 22}}},
};
// clang-format on

} // namespace blaster
