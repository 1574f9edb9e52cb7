#pragma once

#include "core/input.h"

#include <optional>
#include <vector>

namespace snake {

inline constexpr int MostColumns = 20;
inline constexpr int MostRows = 40;
inline constexpr int CellCount = MostColumns * MostRows;

/// Cells are numbered row by row from the top-left, as if every board were the widest.
using Cell = int;
inline constexpr Cell NoCell = -1;

constexpr Cell cellAt(int column, int row)
{
    return row * MostColumns + column;
}
constexpr int columnOf(Cell cell)
{
    return cell % MostColumns;
}
constexpr int rowOf(Cell cell)
{
    return cell / MostColumns;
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

constexpr Vec2 placeOf(Cell cell)
{
    return {float(columnOf(cell)), float(rowOf(cell))};
}

/// In moves, if nothing were in the way.
inline int stepsBetween(Cell a, Cell b)
{
    return std::abs(columnOf(a) - columnOf(b)) + std::abs(rowOf(a) - rowOf(b));
}

/// What stands still during a round.
struct Board
{
    int columns = 20;
    int rows = 30;
    bool wraps = false;
    std::vector<Cell> walls;
    /// In pairs. A head that enters one comes out of the other, in the same direction.
    std::vector<Cell> portals;
    std::vector<Cell> orchard; ///< Where apples grow; anywhere, if it is empty.

    bool contains(Cell cell) const
    {
        return cell >= 0 && columnOf(cell) < columns && rowOf(cell) < rows;
    }
    int area() const { return columns * rows; }
    /// The board's cells in order, from 0 to area().
    Cell nth(int n) const { return cellAt(n % columns, n / columns); }

    /// The neighbour of `cell`: NoCell if that is off the board.
    Cell beside(Cell cell, Direction direction) const;
    /// Where a head goes from `cell`: the same, but through portals.
    Cell next(Cell cell, Direction direction) const;
    /// The move that leads from one cell to the other, if there is one.
    std::optional<Direction> way(Cell from, Cell to) const;

    void fields(this auto &self, auto field)
    {
        field("columns", self.columns);
        field("rows", self.rows);
        field("wraps", self.wraps);
        field("walls", self.walls);
        field("portals", self.portals);
        field("orchard", self.orchard);
    }
};

} // namespace snake
