#pragma once

#include "games/snake/rules/layout.h"

#include <bitset>

namespace snake {

enum class Size : std::uint8_t { Small, Medium, Classic, Tall };

enum class Maze : std::uint8_t { Pillars, Cross, Rooms, Tunnels, Gates, Vault };
inline constexpr int MazeCount = 6;

enum class Twist : std::uint8_t {
    Streaks,
    Keys,
    Poison,
    Mice,
    Crates,
    Cracks,
    Saws,
    Dark,
    Rival,
    Twin
};
inline constexpr int TwistCount = 10;

/// What a player picks for a round outside the journey.
struct FreePlay
{
    Size size = Size::Classic;
    bool wraps = false;
    std::optional<Maze> maze; ///< Has a size and edges of its own.
    Pace pace = Pace::Normal;
    std::bitset<TwistCount> twists;

    /// The tall board, with streaks, and ever faster.
    static FreePlay rush()
    {
        return {.size = Size::Tall, .pace = Pace::Rush, .twists = 1U << int(Twist::Streaks)};
    }

    bool has(Twist twist) const { return twists.test(std::size_t(twist)); }

    /// The seed scatters the twists' items.
    Layout layout(std::uint32_t seed) const;
};

} // namespace snake
