#pragma once

#include "core/boundary.h"
#include "core/enumtable.h"

#include <optional>

namespace blaster {

/// Saved rounds hold these numbers, so new kinds go last.
enum class Kind : std::uint8_t {
    Red,
    Orange,
    Yellow,
    Blue,
    Shot,
    Splitter,
    Shard,
    Dodger,
    Shielded,
    Gnat,
    Warden,
    AngryWarden,
    Hive,
    WokenHive,
    BurningHive,
    Count,
};

/// Turns to face the player every so often.
struct Chase
{
    float everySeconds;
};

/// Fires volleys of other units, then rests.
struct Fire
{
    Kind shot;
    int volleys;
    int shots;           ///< In each volley.
    float spreadDegrees; ///< Between the shots of the first volley.
    float widenDegrees;  ///< Added to the spread at each volley.
    float gapSeconds;
    float restSeconds;
    float spinDegrees = 0; ///< If not 0, it does not aim but turns by this at each volley.
};

/// Leaves other units behind when it dies.
struct Split
{
    Kind into;
    int count;
};

/// Steps aside from a bullet that is coming at it.
struct Dodge
{
    float range;
    float restSeconds;
};

/// Takes no harm from the front, and turns only slowly.
struct Shield
{
    float halfArcDegrees;
    float turnDegrees; ///< At most, each time it chases.
};

/// Becomes another kind when hurt enough: a boss's next phase.
struct Morph
{
    int atHitPoints;
    Kind into;
};

/// All that makes a kind of unit what it is. Sizes are in units, speeds in units a second.
struct Traits
{
    const char *name; ///< In level files.
    float size;
    int hitPoints;
    int attack;
    float speed;
    int points;
    Boundary::Rule atEdge = Boundary::Bounce;
    bool boss = false;
    std::optional<Chase> chase;
    std::optional<Fire> fire;
    std::optional<Split> split;
    std::optional<Dodge> dodge;
    std::optional<Shield> shield;
    std::optional<Morph> morph;
};

extern const EnumTable<Kind, Traits> allTraits;

inline const Traits &traitsOf(Kind kind)
{
    return allTraits[kind];
}

} // namespace blaster
