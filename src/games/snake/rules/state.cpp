#include "games/snake/rules/state.h"

namespace snake {

std::optional<CellSet> State::openCells() const
{
    CellSet open;
    for (Cell cell = 0; cell < CellCount; ++cell)
        open.insert(cell);
    const auto take = [&](Cell cell) { return open.remove(cell); };
    if (std::ranges::all_of(board.walls, take) && std::ranges::all_of(board.portals, take)
        && std::ranges::all_of(body, take)) {
        return open;
    }
    return std::nullopt;
}

bool State::isValid() const
{
    const std::optional<CellSet> open = openCells();
    return open && body.size() >= 3 && board.portals.size() % 2 == 0 && pace <= Pace::Rising
        && isDirection(heading) && std::ranges::all_of(turns, isDirection) && open->contains(food)
        && (bonus == NoCell || (open->contains(bonus) && bonus != food)) && sinceMoveMs >= 0
        && sinceMoveMs < 60'000 && bonusMovesLeft >= 0 && bonusMovesLeft < CellCount && eaten >= 0
        && eaten < CellCount && score >= 0 && score < 1'000'000;
}

} // namespace snake
