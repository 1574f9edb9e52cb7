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

/// Where the snake will soon be, if it goes straight on.
Cell ambush(const Field &field)
{
    const State &state = field.state;
    Cell cell = state.head();
    for (int lead = 0; lead < tuning.huntLead; ++lead) {
        if (const Cell next = state.board.next(cell, state.heading); isPassable(field.grid[next]))
            cell = next;
    }
    return cell;
}

Cell chosenCell(const Field &field)
{
    const State &state = field.state;
    const std::deque<Cell> &body = state.rival.body;
    const Direction heading =
        state.board.way(body[body.size() > 1 ? 1 : 0], body[0]).value_or(Action::Down);
    const bool hunting = hunts(state, state.ticks);
    const Cell aim = hunting ? ambush(field) : state.food;
    // It cannot get right beside a head, and so makes do with less.
    const int slack = hunting ? std::max(0, 2 - stepsBetween(aim, state.head())) : 0;
    const std::optional<Route> route = search(
        state.board, body[0], heading, [&](const Route &step) { return mayEnter(field, step.end); },
        [&](Cell cell) { return aim != NoCell && stepsBetween(cell, aim) <= slack; });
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

bool hunts(const State &state, int ticks)
{
    return state.terms.spectacle == Spectacle::Serpent && !state.rival.body.empty()
        && ticks / tuning.moveTicks % tuning.huntEveryMoves
        >= tuning.huntEveryMoves - tuning.huntMoves;
}

/// The rival races for the apple with no thought of a way out, and so can be trapped. While it
/// hunts, it cuts across the snake's way instead, and bites a head that comes beside its own.
void slither(Field &field)
{
    State &state = field.state;
    Rival &rival = state.rival;
    if (rival.home == NoCell)
        return;
    rival.left = NoCell;
    const bool hunting = hunts(state, state.ticks);
    if (hunting && !hunts(state, state.ticks - state.terms.rivalTicks))
        field.post(EventId::HuntBegan, rival.body.front());
    if (rival.body.empty()) {
        rival.away = std::max(0, rival.away - 1);
        if (rival.away == 0 && isClear(field.grid[rival.home])
            && stepsBetween(rival.home, state.head()) > 2)
            rival.body = {rival.home};
    } else if (hunting && stepsBetween(rival.body.front(), state.head()) == 1) {
        field.harm(Kind::Rival, rival.body.front());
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
