#include "games/snake/rules/rules.h"

#include "core/ranges.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace snake {
namespace {

/// Nothing if two things share a cell, or one is off the board.
std::optional<CellSet> openCells(const State &state)
{
    CellSet open;
    for (Cell cell = 0; cell < CellCount; ++cell)
        open.insert(cell);
    const auto take = [&](Cell cell) { return open.remove(cell); };
    if (std::ranges::all_of(state.board.walls, take)
        && std::ranges::all_of(state.board.portals, take)
        && std::ranges::all_of(state.body, take)) {
        return open;
    }
    return std::nullopt;
}

/// An upright body, as near the middle as leaves the most room to set off in any direction.
std::deque<Cell> firstBody(const Board &board)
{
    const CellSet open = openCells({.board = board}).value();
    const auto merit = [&](Cell head) {
        const auto isOpen = [&](int right, int down) {
            const int column = columnOf(head) + right;
            return within(column, 0, Columns - 1)
                && open.contains(cellAt(column, rowOf(head) + down));
        };
        int room = 0;
        while (room <= tuning.startRoom && isOpen(0, 1) && isOpen(-room, 0) && isOpen(room, 0)
               && isOpen(0, -room) && isOpen(0, room + 2))
            ++room;
        return std::pair(
            room, -std::abs(columnOf(head) - Columns / 2) - std::abs(rowOf(head) + 1 - Rows / 2));
    };
    Cell best = 0;
    for (Cell head = 1; head < CellCount; ++head)
        best = std::ranges::max(best, head, {}, merit);
    return {best, best + Columns, best + 2 * Columns};
}

} // namespace

bool State::isValid() const
{
    const std::optional<CellSet> open = openCells(*this);
    return open && body.size() >= 3 && board.portals.size() % 2 == 0 && pace <= Pace::Rising
        && isDirection(heading) && std::ranges::all_of(turns, isDirection) && open->contains(food)
        && (bonus == NoCell || (open->contains(bonus) && bonus != food)) && sinceMoveMs >= 0
        && sinceMoveMs < 60'000 && bonusMovesLeft >= 0 && bonusMovesLeft < CellCount && eaten >= 0
        && eaten < CellCount && score >= 0 && score < 1'000'000;
}

Rules::Rules(const Board &board, Pace pace, std::uint32_t seed)
    : Rules(State{.board = board,
                  .pace = pace,
                  .random = Random(seed),
                  .body = firstBody(board),
                  .heading = Action::Up,
                  .waiting = true})
{
    m_state.food = randomOpenCell(NoCell);
}

Rules::Rules(State state)
    : m_state(std::move(state))
    , m_open(openCells(m_state).value())
{ }

Events Rules::step(const Input &input)
{
    Events events;
    if (m_outcome != Outcome::Undecided)
        return events;
    for (const Edge &edge : input.edges) {
        if (!edge.begins() || !isDirection(edge.action))
            continue;
        if (m_state.waiting)
            setOff(edge.action);
        events.turned |= queue(edge.action);
    }
    if (m_state.waiting)
        return events;
    m_state.sinceMoveMs += tuning.stepMs;
    if (m_state.sinceMoveMs >= moveMs()) {
        m_state.sinceMoveMs %= moveMs();
        move(events);
    }
    return events;
}

int Rules::moveMs() const
{
    switch (m_state.pace) {
    case Pace::Slow:
        return tuning.slowMs;
    case Pace::Normal:
        return tuning.normalMs;
    case Pace::Fast:
        return tuning.fastMs;
    case Pace::Rising:
        break;
    }
    return std::max(tuning.risingToMs,
                    tuning.risingFromMs - tuning.risingPerFoodMs * m_state.eaten);
}

int Rules::bonusWorth() const
{
    if (m_state.bonus == NoCell)
        return 0;
    return (tuning.bonusPoints * m_state.bonusMovesLeft + tuning.bonusMoves - 1)
        / tuning.bonusMoves;
}

bool Rules::safe(Cell cell) const
{
    // The tail moves on in the same move, since its cell can hold no food.
    return m_open.contains(cell) || cell == m_state.body.back();
}

void Rules::setOff(Direction direction)
{
    m_state.waiting = false;
    m_state.sinceMoveMs = moveMs() - tuning.stepMs;
    if (direction == opposite(m_state.heading)) {
        std::ranges::reverse(m_state.body);
        m_state.heading = direction;
    }
}

bool Rules::queue(Direction direction)
{
    // Judged against the last queued turn, so that no run of quick turns can reverse the snake.
    if (direction == facing() || direction == opposite(facing())
        || std::ssize(m_state.turns) >= tuning.mostQueuedTurns) {
        return false;
    }
    m_state.turns.push_back(direction);
    return true;
}

void Rules::move(Events &events)
{
    State &s = m_state;
    if (!s.turns.empty()) {
        s.heading = s.turns.front();
        s.turns.erase(s.turns.begin());
    }
    const Cell head = s.board.next(s.body.front(), s.heading);
    if (!safe(head)) {
        s.turns.clear();
        m_outcome = Outcome::Lost;
        return;
    }

    events.moved = true;
    events.teleported = head != Board{.wraps = s.board.wraps}.next(s.body.front(), s.heading);
    if (head != s.food) {
        events.vacated = s.body.back();
        m_open.insert(s.body.back());
        s.body.pop_back();
    }
    s.body.push_front(head);
    m_open.remove(head);

    if (head == s.bonus) {
        events.bonusWon = bonusWorth();
        s.score += events.bonusWon;
    }
    if (s.bonus != NoCell && (head == s.bonus || --s.bonusMovesLeft <= 0))
        s.bonus = NoCell;
    if (head == s.food)
        eat(events);
}

void Rules::eat(Events &events)
{
    State &s = m_state;
    events.ate = true;
    ++s.score;
    ++s.eaten;

    s.food = randomOpenCell(s.bonus);
    if (s.food == NoCell)
        s.food = std::exchange(s.bonus, NoCell);
    if (s.food == NoCell) {
        m_outcome = Outcome::Won;
    } else if (s.bonus == NoCell && s.eaten % tuning.foodsPerBonus == 0) {
        s.bonus = randomOpenCell(s.food);
        s.bonusMovesLeft = tuning.bonusMoves;
        events.bonusAppeared = s.bonus != NoCell;
    }
}

Cell Rules::randomOpenCell(Cell except)
{
    CellSet candidates = m_open;
    candidates.remove(except);
    return candidates.nth(m_state.random.below(candidates.size()));
}

} // namespace snake
