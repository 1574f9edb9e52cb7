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
    Rocket,
    Snake,
    Link,
    Sniper,
    Dart,
    Mortar,
    Strike,
    Cutter,
    Layer,
    Mine,
    Nest,
    Ghost,
    Thief,
    Raider,
    Pod,
    Coil,
    Wyrm,
    MoltenWyrm,
    WhiteWyrm,
    Maw,
    HungryMaw,
    RavingMaw,
    Sovereign,
    BareSovereign,
    LastSovereign,
    Mote,
    Bee,
    Rivet,
    Minnow,
    Glint,
    Barb,
    Shade,
    Count,
};

/// Turns towards its quarry every so often.
struct Chase
{
    enum Quarry { Ship, Ahead, Gems, Beacon };
    enum Gait { Even, Zigzag, Square, Darting };

    float everySeconds;
    Quarry quarry = Ship;
    float turnDegrees = 180; ///< At most, each time. One that can turn right round also weaves.
    Gait gait = Even;
};

/// Rushes along the line that it has shown.
struct Dash
{
    float speed;
    float seconds;
    float restSeconds;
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

/// A turning ring of plates, through whose gaps alone it can be hurt.
struct Armour
{
    int gaps;
    float halfGapDegrees;
    float spinDegrees; ///< A second.
};

/// Can be hurt only while it is open.
struct Pulse
{
    float openSeconds;
    float shutSeconds;
    float pull = 0;     ///< The speed at which it draws the ship in while open.
    bool fades = false; ///< While shut it is harmless, and bullets pass through.
};

/// Links that stop bullets, and die with their head.
struct Tail
{
    Kind link;
    int count;
    bool weakTip = false; ///< The head is hurt through its last link, and in no other way.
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
    int attack; ///< What a bullet loses to it.
    float speed;
    int points;
    Boundary::Rule atEdge = Boundary::Bounce;
    bool minor = false;  ///< A missile or a part: no kill, and no hindrance to clearing a wave.
    bool immune = false; ///< Bullets pass through it.
    std::optional<Kind> boss; ///< For each phase of a boss, its first.
    std::optional<Chase> chase;
    float windUpSeconds = 0; ///< It stops and shows its line for this long, to dash or to fire.
    std::optional<Dash> dash;
    std::optional<Fire> fire;
    std::optional<Split> split;
    std::optional<Dodge> dodge;
    float shieldDegrees = 0; ///< To each side of its heading.
    std::optional<Armour> armour;
    std::optional<Pulse> pulse;
    std::optional<Tail> tail;
    int pods = 0;          ///< It cannot be hurt while one of these circles it.
    float halo = 0;        ///< If not 0, only a ship this near its middle can hurt it.
    float blastRadius = 0; ///< When it dies, it takes other units with it.
    float lifeSeconds = 0; ///< If not 0, it is gone after this long.
    std::optional<Morph> morph;
};

extern const EnumTable<Kind, Traits> allTraits;

inline const Traits &traitsOf(Kind kind)
{
    return allTraits[kind];
}

} // namespace blaster
