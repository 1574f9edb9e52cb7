#pragma once

#include "games/snake/rules/state.h"

namespace snake {

/// What is uppermost in each cell of a state.
class Grid
{
public:
    explicit Grid(const State &state);

    Kind operator[](Cell cell) const { return cell == NoCell ? Kind::Edge : m_kinds[cell]; }

    /// Follows a snake's move over bare floor. `left` is the cell that its tail left, or NoCell.
    void slide(Cell head, Cell left)
    {
        if (left != NoCell)
            m_kinds[left] = Kind::Empty;
        m_kinds[head] = Kind::Body;
    }

private:
    std::array<Kind, CellCount> m_kinds{};
};

/// The end of a shortest way, and its first and last moves.
struct Route
{
    Cell end = NoCell;
    Direction first = Action::Up;
    Direction last = Action::Up;
    int moves = 0;
};

/// Visits the cells that can be reached from `start`, nearest first, until one `isGoal`.
/// `mayEnter` is asked about the Route to each cell. Of equally short ways it
/// takes the one that holds on to `heading` longest.
std::optional<Route> search(const Board &board, Cell start, Direction heading, auto mayEnter,
                            auto isGoal)
{
    CellSet reached;
    reached.insert(start);
    std::vector<Route> visits{{start, heading, heading}};
    visits.reserve(board.area());
    for (std::size_t i = 0; i < visits.size(); ++i) {
        const Route from = visits[i];
        for (const int turn : {0, 1, 3, 2}) {
            const auto direction = Direction((int(from.last) + turn) % 4);
            const Route route{board.next(from.end, direction), i == 0 ? direction : from.first,
                              direction, from.moves + 1};
            if (route.end == NoCell || reached.contains(route.end) || !mayEnter(route))
                continue;
            if (isGoal(route.end))
                return route;
            reached.insert(route.end);
            visits.push_back(route);
        }
    }
    return std::nullopt;
}

} // namespace snake
