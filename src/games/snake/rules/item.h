#pragma once

#include "games/snake/rules/board.h"

namespace snake {

/// What a cell can hold. The values are saved.
enum class Kind : std::uint8_t {
    // Floors, which other things cover.
    Empty,
    Cracked,
    Plate,
    Spikes,
    RaisedSpikes,
    Pit,
    // What a head may enter.
    Apple,
    Cherries,
    Mouse,
    Key,
    Poison,
    Crate,
    // What stops it.
    Door,
    Saw,
    Ghost,
    Lamp,
    Wall,
    Portal,
    Body,
    Twin,
    Rival,
    Edge,
};

constexpr bool isFloor(Kind kind)
{
    return kind <= Kind::Pit;
}
/// Bare floor that bears a weight.
constexpr bool isClear(Kind kind)
{
    return kind <= Kind::Spikes;
}
constexpr bool isPassable(Kind kind)
{
    return isClear(kind) || (kind >= Kind::Apple && kind <= Kind::Crate);
}
constexpr bool isDangerous(Kind kind)
{
    return !isPassable(kind) || kind == Kind::Spikes || kind == Kind::Poison;
}

/// It shows in the dark, though it lights nothing around it.
constexpr bool glints(Kind kind)
{
    return kind == Kind::Saw || kind == Kind::Pit || kind == Kind::RaisedSpikes
        || kind == Kind::Poison;
}

/// The shapes of key and door that a map can have. One more is for locked apples.
inline constexpr int KeyShapes = 3;

/// Anything that a twist puts on the board.
struct Item
{
    Kind kind = Kind::Empty;
    Cell cell = 0;
    /// The shape of a key or door, the Direction of what moves, or the turn of spikes.
    int variant = 0;
    Cell home = cell; ///< Where it comes back.
    Cell from = cell; ///< Where it was before its last step.
    int away = 0;     ///< Moves until it is back on the board.
    int count = 0;    ///< A mouse's steps in flight, or the moves until a cracked floor is whole.

    bool is(Kind other) const { return kind == other && away == 0; }

    /// Leaves the board, to come back at home.
    void leave(int moves)
    {
        cell = from = home;
        away = moves;
    }

    void fields(this auto &self, auto field)
    {
        field("kind", self.kind);
        field("cell", self.cell);
        field("variant", self.variant);
        field("home", self.home);
        field("from", self.from);
        field("away", self.away);
        field("count", self.count);
    }
};

} // namespace snake
