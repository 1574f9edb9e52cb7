#include "games/snake/rules/freeplay.h"

namespace snake {
namespace {

struct Block
{
    int column, row, width, height;
};

Map bareMap(Size size)
{
    constexpr std::pair<int, int> Sizes[] = {{8, 10}, {12, 22}, {20, 30}, {16, 32}};
    const auto [columns, rows] = Sizes[int(size)];
    Map map(rows, std::string(columns, '.'));
    return map;
}

/// The blocks of the top-left quarter, mirrored into the other three.
Map mirrored(std::initializer_list<Block> blocks, std::initializer_list<Cell> portals = {})
{
    Map map = bareMap(Size::Classic);
    for (const Block &block : blocks) {
        for (int row = block.row; row < block.row + block.height; ++row) {
            for (std::string *line : {&map[row], &map[map.size() - 1 - row]}) {
                std::fill_n(line->begin() + block.column, block.width, '#');
                std::fill_n(line->rbegin() + block.column, block.width, '#');
            }
        }
    }
    for (int count = 0; const Cell cell : portals)
        map[rowOf(cell)][columnOf(cell)] = count++ < 2 ? '1' : '2';
    return map;
}

Map mazeMap(Maze maze)
{
    switch (maze) {
    case Maze::Pillars:
        return mirrored({{4, 4, 2, 2}, {9, 9, 1, 2}, {4, 14, 2, 1}});
    case Maze::Cross:
        return mirrored({{9, 4, 1, 7}, {3, 14, 4, 1}, {3, 4, 2, 1}, {3, 5, 1, 1}});
    case Maze::Rooms:
        return mirrored({{3, 7, 4, 1}, {6, 3, 1, 4}, {3, 12, 7, 1}, {9, 0, 1, 4}});
    case Maze::Tunnels:
        return mirrored({{3, 0, 5, 1}, {3, 4, 1, 8}, {7, 7, 1, 8}});
    case Maze::Gates:
        return mirrored({{3, 14, 7, 1}, {7, 8, 3, 1}},
                        {cellAt(4, 4), cellAt(15, 25), cellAt(15, 4), cellAt(4, 25)});
    case Maze::Vault:
        break;
    }
    return mirrored({{4, 8, 6, 1}, {4, 9, 1, 6}},
                    {cellAt(9, 3), cellAt(9, 12), cellAt(10, 26), cellAt(10, 17)});
}

bool isBare(const Map &map, int column, int row)
{
    return within(row, 0, int(map.size()) - 1) && within(column, 0, int(map[row].size()) - 1)
        && map[row][column] == '.';
}

/// As near the middle of the first `columns` as leaves the most room to set off in any direction.
Cell startIn(const Map &map, int columns)
{
    const int rows = int(map.size());
    const auto merit = [&](Cell head) {
        const auto isOpen = [&](int right, int down) {
            return columnOf(head) + right < columns
                && isBare(map, columnOf(head) + right, rowOf(head) + down);
        };
        int room = 0;
        while (room <= tuning.startRoom && isOpen(0, 1) && isOpen(-room, 0) && isOpen(room, 0)
               && isOpen(0, -room) && isOpen(0, room + 2))
            ++room;
        return std::pair(room, -stepsBetween(head + MostColumns, cellAt(columns / 2, rows / 2)));
    };
    Cell best = 0;
    for (Cell head = 1; head < rows * MostColumns; ++head)
        best = std::ranges::max(best, head, {}, merit);
    return best;
}

/// Puts each mark where it has bare floor all round, and is not in the snakes' first columns.
void scatter(Map &map, std::string_view marks, Cell start, Random &random)
{
    const int columns = int(map[0].size());
    for (const char mark : marks) {
        for (int attempt = 0; attempt < 200; ++attempt) {
            const int column = random.below(columns);
            const int row = random.below(int(map.size()));
            const bool roomy = isBare(map, column, row) && isBare(map, column - 1, row)
                && isBare(map, column + 1, row) && isBare(map, column, row - 1)
                && isBare(map, column, row + 1);
            const bool byASnake = within(row - rowOf(start), -2, 4)
                && (column == columnOf(start) || column == columns - 1 - columnOf(start));
            if (roomy && !byASnake && row != rowOf(start)) {
                map[row][column] = mark;
                break;
            }
        }
    }
}

/// Cracks every other band of two rows, but for the edges, so that there is always a way round.
void crack(Map &map)
{
    for (std::size_t row = 1; row + 1 < map.size(); ++row) {
        if (row % 5 >= 3)
            std::replace(map[row].begin() + 1, map[row].end() - 1, '.', '~');
    }
}

int worldOf(const FreePlay &play)
{
    if (play.has(Twist::Dark))
        return 4;
    if (play.has(Twist::Twin))
        return 5;
    if (play.has(Twist::Crates) || play.has(Twist::Cracks) || play.has(Twist::Saws))
        return 3;
    return play.maze || play.has(Twist::Keys) ? 2 : 1;
}

} // namespace

Layout FreePlay::layout(std::uint32_t seed) const
{
    Map map = maze ? mazeMap(*maze) : bareMap(size);
    const Cell start = startIn(map, int(map[0].size()) / (has(Twist::Twin) ? 2 : 1));
    map[rowOf(start)][columnOf(start)] = 'S';

    const bool small = !maze && size == Size::Small;
    Random random(seed);
    for (const auto &[twist, marks] : {std::pair{Twist::Rival, "R"},
                                       {Twist::Crates, small ? "co" : "coco"},
                                       {Twist::Mice, small ? "m" : "mm"},
                                       {Twist::Saws, small ? ">" : "><><"}}) {
        if (has(twist))
            scatter(map, marks, start, random);
    }
    if (has(Twist::Cracks))
        crack(map);

    return {.map = map,
            .wraps = maze ? maze == Maze::Tunnels : wraps,
            .pace = pace,
            .terms = {.world = worldOf(*this),
                      .streaks = has(Twist::Streaks),
                      .restocks = true,
                      .sows = has(Twist::Poison),
                      .lockEvery = has(Twist::Keys) ? 2 : 0,
                      .dark = has(Twist::Dark),
                      .twin = has(Twist::Twin)}};
}

} // namespace snake
