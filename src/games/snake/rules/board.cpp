#include "games/snake/rules/board.h"

#include <algorithm>
#include <initializer_list>

namespace snake {
namespace {

struct Block
{
    int column, row, width, height;
};

/// The blocks of the top-left quarter, mirrored into the other three.
std::vector<Cell> mirrored(std::initializer_list<Block> blocks)
{
    std::vector<Cell> walls;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        const int column = std::min(columnOf(cell), Columns - 1 - columnOf(cell));
        const int row = std::min(rowOf(cell), Rows - 1 - rowOf(cell));
        const auto covers = [&](const Block &block) {
            return column >= block.column && column < block.column + block.width && row >= block.row
                && row < block.row + block.height;
        };
        if (std::ranges::any_of(blocks, covers))
            walls.push_back(cell);
    }
    return walls;
}

Cell adjacent(Cell cell, Direction direction, bool wraps)
{
    const int column =
        columnOf(cell) + int(direction == Action::Right) - int(direction == Action::Left);
    const int row = rowOf(cell) + int(direction == Action::Down) - int(direction == Action::Up);
    if (!wraps && (column < 0 || column >= Columns || row < 0 || row >= Rows))
        return NoCell;
    return cellAt((column + Columns) % Columns, (row + Rows) % Rows);
}

} // namespace

Board Board::of(Maze maze)
{
    switch (maze) {
    case Maze::Pillars:
        return {.walls = mirrored({{4, 4, 2, 2}, {9, 9, 1, 2}, {4, 14, 2, 1}})};
    case Maze::Cross:
        return {.walls = mirrored({{9, 4, 1, 7}, {3, 14, 4, 1}, {3, 4, 2, 1}, {3, 5, 1, 1}})};
    case Maze::Rooms:
        return {.walls = mirrored({{3, 7, 4, 1}, {6, 3, 1, 4}, {3, 12, 7, 1}, {9, 0, 1, 4}})};
    case Maze::Tunnels:
        return {.wraps = true, .walls = mirrored({{3, 0, 5, 1}, {3, 4, 1, 8}, {7, 7, 1, 8}})};
    case Maze::Gates:
        return {.walls = mirrored({{3, 14, 7, 1}, {7, 8, 3, 1}}),
                .portals = {cellAt(4, 4), cellAt(15, 25), cellAt(15, 4), cellAt(4, 25)}};
    case Maze::Vault:
        break;
    }
    return {.walls = mirrored({{4, 8, 6, 1}, {4, 9, 1, 6}}),
            .portals = {cellAt(9, 3), cellAt(9, 12), cellAt(10, 26), cellAt(10, 17)}};
}

Cell Board::next(Cell cell, Direction direction) const
{
    const Cell ahead = adjacent(cell, direction, wraps);
    const auto portal = std::ranges::find(portals, ahead);
    if (portal == portals.end())
        return ahead;
    return adjacent(portals[(portal - portals.begin()) ^ 1], direction, wraps);
}

} // namespace snake
