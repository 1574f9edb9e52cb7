#pragma once

#include "core/input.h"

#include <vector>

namespace snake {

inline constexpr int Columns = 20;
inline constexpr int Rows = 30;
inline constexpr int CellCount = Columns * Rows;

/// Cells are numbered row by row from the top-left.
using Cell = int;
inline constexpr Cell NoCell = -1;

constexpr Cell cellAt(int column, int row)
{
    return row * Columns + column;
}
constexpr int columnOf(Cell cell)
{
    return cell % Columns;
}
constexpr int rowOf(Cell cell)
{
    return cell / Columns;
}
constexpr bool isCell(Cell cell)
{
    return cell >= 0 && cell < CellCount;
}

/// One of Action's first four values.
using Direction = Action;
inline constexpr Direction Directions[] = {Action::Up, Action::Right, Action::Down, Action::Left};

constexpr Direction opposite(Direction direction)
{
    return Direction((int(direction) + 2) % 4);
}

enum class Maze : std::uint8_t { Pillars, Cross, Rooms, Tunnels, Gates, Vault };
inline constexpr int MazeCount = 6;

/// What stands still during a round.
struct Board
{
    bool wraps = false;
    std::vector<Cell> walls;
    /// In pairs. A head that enters one comes out of the other, in the same direction.
    std::vector<Cell> portals;

    static Board of(Maze maze);

    /// Where a head goes from `cell`: NoCell if that is off the board.
    Cell next(Cell cell, Direction direction) const;

    static void fields(auto &self, auto field)
    {
        field("wraps", self.wraps);
        field("walls", self.walls);
        field("portals", self.portals);
    }
};

} // namespace snake
