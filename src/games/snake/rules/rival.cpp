#include "games/snake/rules/twists.h"

namespace snake::rival {

namespace {

/// It never takes a cell next to a head, which nobody could answer in time.
bool mayEnter(const Field &field, Cell cell)
{
    const State &state = field.state;
    const Kind kind = field.grid[cell];
    return (isClear(kind) || (kind == Kind::Apple && cell == state.food))
        && stepsBetween(cell, state.head()) > 1
        && (!state.terms.twin || stepsBetween(state.image(cell), state.head()) > 1);
}

Cell chosenCell(const Field &field)
{
    const State &state = field.state;
    const std::deque<Cell> &body = state.rival.body;
    const Direction heading =
        state.board.way(body[body.size() > 1 ? 1 : 0], body[0]).value_or(Action::Down);
    const std::optional<Route> route = search(
        state.board, body[0], heading, [&](const Route &step) { return mayEnter(field, step.end); },
        [&](Cell cell) { return cell == state.food; });
    if (route)
        return state.board.next(body[0], route->first);
    for (const int turn : {0, 1, 3, 2}) {
        const Cell cell = state.board.next(body[0], Direction((int(heading) + turn) % 4));
        if (mayEnter(field, cell))
            return cell;
    }
    return NoCell;
}

void collapse(Field &field)
{
    Rival &rival = field.state.rival;
    field.addPoints(tuning.rivalPoints);
    field.post(EventId::RivalTrapped, rival.body.front(), tuning.rivalPoints);
    rival.body.clear();
    rival.away = tuning.rivalAwayMoves;
    ++rival.trapped;
}

} // namespace

/// The rival races for the apple with no thought of a way out, and so can be trapped.
void slither(Field &field)
{
    State &state = field.state;
    Rival &rival = state.rival;
    if (rival.home == NoCell)
        return;
    rival.left = NoCell;
    if (rival.body.empty()) {
        rival.away = std::max(0, rival.away - 1);
        if (rival.away == 0 && isClear(field.grid[rival.home])
            && stepsBetween(rival.home, state.head()) > 2)
            rival.body = {rival.home};
    } else if (const Cell cell = chosenCell(field); cell == NoCell) {
        collapse(field);
    } else {
        rival.body.push_front(cell);
        if (cell == state.food) {
            state.food = NoCell;
            field.post(EventId::RivalAte, cell, ++rival.eaten);
            if (rival.eaten == state.terms.rivalGoal)
                field.lose(Kind::Apple, cell);
        }
        const int length = std::max(rival.length, std::min(tuning.rivalLongest, 4 + rival.eaten));
        if (std::ssize(rival.body) > length) {
            rival.left = rival.body.back();
            rival.body.pop_back();
        }
    }
    field.survey();
}

} // namespace snake::rival
