#include "games/snake/rules/state.h"

namespace snake {

Cell State::image(Cell cell) const
{
    if (cell == NoCell)
        return NoCell;
    return cellAt(board.columns - 1 - columnOf(cell),
                  terms.upended ? board.rows - 1 - rowOf(cell) : rowOf(cell));
}

Direction State::image(Direction direction) const
{
    const bool sideways = direction == Action::Left || direction == Action::Right;
    return sideways || terms.upended ? opposite(direction) : direction;
}

int State::moveMs() const
{
    if (terms.moveMs > 0)
        return terms.moveMs;
    switch (pace) {
    case Pace::Slow:
        return tuning.slowMs;
    case Pace::Normal:
        return tuning.normalMs;
    case Pace::Fast:
        return tuning.fastMs;
    case Pace::Rush:
        return std::max(tuning.rushToMs, tuning.rushFromMs - tuning.rushPerFoodMs * eaten);
    case Pace::Rising:
        break;
    }
    return std::max(tuning.risingToMs, tuning.risingFromMs - tuning.risingPerFoodMs * eaten);
}

float State::streakLeft() const
{
    if (streak == 0)
        return 0;
    return std::max(0.0F, 1 - float(sinceMealMoves) / float(std::max(1, streakMoves)));
}

void State::reverse()
{
    std::ranges::reverse(body);
    heading = board.way(body[1], head()).value_or(heading);
}

std::optional<CellSet> State::openCells() const
{
    CellSet open;
    for (int n = 0; n < board.area(); ++n)
        open.insert(board.nth(n));
    const auto take = [&](Cell cell) { return open.remove(cell); };
    if (std::ranges::all_of(board.walls, take) && std::ranges::all_of(board.portals, take)
        && std::ranges::all_of(body, take) && std::ranges::all_of(rival.body, take)) {
        return open;
    }
    return std::nullopt;
}

bool State::isValid() const
{
    if (!within(board.columns, 1, MostColumns) || !within(board.rows, 1, MostRows))
        return false;
    const std::optional<CellSet> open = openCells();
    const auto onBoard = [&](Cell cell) { return board.contains(cell); };
    const auto noneOrOnBoard = [&](Cell cell) { return cell == NoCell || onBoard(cell); };
    const auto noneOrOpen = [&](Cell cell) { return cell == NoCell || open->contains(cell); };
    const auto fits = [&](const Item &item) {
        return item.kind <= Kind::Wall && onBoard(item.cell) && onBoard(item.home)
            && onBoard(item.from) && within(item.variant, 0, 3)
            && allTallies({item.away, item.count});
    };
    const auto isAct = [&](const Act &act) {
        return (act.moveMs == 0 || within(act.moveMs, 50, 1000))
            && act.spectacle <= Spectacle::Shatter && std::ranges::all_of(act.items, fits);
    };
    return open && std::ranges::all_of(acts, isAct) && terms.isValid()
        && std::ssize(body) >= tuning.shortest && board.portals.size() % 2 == 0
        && std::ranges::all_of(board.orchard, onBoard) && pace <= Pace::Rush && isDirection(heading)
        && std::ranges::all_of(turns, isDirection) && noneOrOpen(food) && noneOrOpen(bonus)
        && (bonus == NoCell || bonus != food) && std::ssize(items) <= 2 * CellCount
        && std::ranges::all_of(items, fits) && noneOrOnBoard(rival.home)
        && noneOrOnBoard(rival.left) && noneOrOnBoard(struck) && cause <= Kind::Edge
        && within(sinceMoveMs, 0, 60'000) && within(bonusMovesLeft, 0, CellCount)
        && within(eaten, 0, 1'000'000)
        && allTallies({streak, tally.longestStreak, tally.turns, tally.mice, tally.toadstools,
                       tally.smashed})
        && allTallies({ms, ticks, growing, sinceMealMoves, streakMoves, bonuses, bumps, score,
                       rival.away, rival.eaten, rival.trapped, rival.length});
}

} // namespace snake
