#pragma once

#include "games/snake/rules/state.h"

#include <string>

namespace snake {

/// A string a row and a character a cell; docs/stages.md has the legend.
using Map = std::vector<std::string>;

/// What an act with this map brings to a board. Nothing unless it is of the same size, and has only
/// floor, walls and items, none of them on a wall or a portal.
std::optional<std::vector<Item>> itemsBrought(const Map &map, const Map &board);

/// All that a round starts from, in free play or from a stage's file.
struct Layout
{
    Map map;
    bool wraps = false;
    Pace pace = Pace::Normal;
    int length = tuning.shortest; ///< To which the snake grows as it sets off.
    Terms terms;
    std::vector<Act> acts;

    bool isValid() const;

    /// Without its first apple. The layout must be valid.
    State firstState(std::uint32_t seed) const;
};

} // namespace snake
