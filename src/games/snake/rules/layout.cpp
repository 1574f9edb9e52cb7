#include "games/snake/rules/layout.h"

#include <string_view>

namespace snake {
namespace {

/// The marks of a kind's variants, in order.
constexpr std::pair<std::string_view, Kind> ItemMarks[] = {
    {"a", Kind::Apple},  {"m", Kind::Mouse},  {"x", Kind::Poison},  {"jkl", Kind::Key},
    {"JKL", Kind::Door}, {"c", Kind::Crate},  {"o", Kind::Plate},   {"~", Kind::Cracked},
    {"_", Kind::Pit},    {"^>v<", Kind::Saw}, {"*+", Kind::Spikes}, {"g", Kind::Ghost},
    {"i", Kind::Lamp},
};
constexpr std::string_view BoardMarks = ".#:SRr12";

std::optional<Item> itemMarked(char mark, Cell cell)
{
    for (const auto &[marks, kind] : ItemMarks) {
        if (const std::size_t variant = marks.find(mark); variant != std::string_view::npos)
            return Item{kind, cell, int(variant)};
    }
    return std::nullopt;
}

std::vector<Cell> cellsMarked(const Layout &layout, char mark)
{
    std::vector<Cell> cells;
    for (int row = 0; row < std::ssize(layout.map); ++row) {
        for (int column = 0; column < std::ssize(layout.map[row]); ++column) {
            if (layout.map[row][column] == mark)
                cells.push_back(cellAt(column, row));
        }
    }
    return cells;
}

/// With a body that runs from `head` along the cells marked as its own.
Rival rivalAt(Cell head, std::vector<Cell> marked)
{
    Rival rival{.home = head, .body = {head}};
    const auto follows = [&](Cell cell) { return stepsBetween(cell, rival.body.back()) == 1; };
    for (auto next = std::ranges::find_if(marked, follows); next != marked.end();
         next = std::ranges::find_if(marked, follows)) {
        rival.body.push_back(*next);
        marked.erase(next);
    }
    rival.length = int(rival.body.size());
    return rival;
}

} // namespace

std::optional<std::vector<Item>> itemsBrought(const Map &map, const Map &board)
{
    const auto areAsLong = [](const std::string &a, const std::string &b) {
        return a.size() == b.size();
    };
    if (!std::ranges::equal(map, board, areAsLong))
        return std::nullopt;
    std::vector<Item> items;
    for (int row = 0; row < std::ssize(map); ++row) {
        for (int column = 0; column < std::ssize(map[row]); ++column) {
            const char mark = map[row][column];
            if (mark == '.')
                continue;
            const Cell cell = cellAt(column, row);
            const std::optional<Item> item =
                mark == '#' ? Item{Kind::Wall, cell} : itemMarked(mark, cell);
            if (!item || std::string_view("#12").find(board[row][column]) != std::string_view::npos)
                return std::nullopt;
            items.push_back(*item);
        }
    }
    return items;
}

bool Layout::isValid() const
{
    const auto isMark = [](char mark) {
        return BoardMarks.find(mark) != std::string_view::npos || itemMarked(mark, 0);
    };
    const auto isRow = [&](const std::string &row) {
        return row.size() == map[0].size() && within(int(row.size()), 4, MostColumns)
            && std::ranges::all_of(row, isMark);
    };
    const auto isPair = [&](char mark) { return (cellsMarked(*this, mark).size() | 2U) == 2; };
    return within(int(map.size()), 4, MostRows) && std::ranges::all_of(map, isRow) && isPair('1')
        && isPair('2') && cellsMarked(*this, 'S').size() == 1 && firstState(0).isValid();
}

State Layout::firstState(std::uint32_t seed) const
{
    const Cell head = cellsMarked(*this, 'S').front();
    State state{.board = {.columns = int(map[0].size()),
                          .rows = int(map.size()),
                          .wraps = wraps,
                          .walls = cellsMarked(*this, '#'),
                          .orchard = cellsMarked(*this, ':')},
                .terms = terms,
                .pace = pace,
                .random = Random(seed),
                .body = {head, head + MostColumns, head + 2 * MostColumns},
                .heading = Action::Up,
                .waiting = true,
                .growing = length - tuning.shortest,
                .acts = acts};
    for (const char mark : {'1', '2'})
        std::ranges::copy(cellsMarked(*this, mark), std::back_inserter(state.board.portals));
    for (const Cell cell : cellsMarked(*this, 'R'))
        state.rival = rivalAt(cell, cellsMarked(*this, 'r'));
    for (int n = 0; n < state.board.area(); ++n) {
        const Cell cell = state.board.nth(n);
        if (const std::optional<Item> item = itemMarked(map[rowOf(cell)][columnOf(cell)], cell))
            state.items.push_back(*item);
    }
    return state;
}

} // namespace snake
