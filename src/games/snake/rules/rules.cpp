#include "games/snake/rules/rules.h"

#include "core/ranges.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

/// An upright body, as near the middle as leaves the most room to set off in any direction.
std::deque<Cell> firstBody(const Board &board)
{
    const CellSet open = State{.board = board}.openCells().value();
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

Rules::Rules(const Board &board, Pace pace, std::uint32_t seed)
    : Rules(State{.board = board,
                  .pace = pace,
                  .random = Random(seed),
                  .body = firstBody(board),
                  .heading = Action::Up,
                  .waiting = true})
{
    m_state.food = placeFruit(0, NoCell);
}

Rules::Rules(State state)
    : m_state(std::move(state))
    , m_open(m_state.openCells().value())
{ }

const Events &Rules::step(Inputs inputs)
{
    m_events.clear();
    if (m_outcome != Outcome::Undecided)
        return m_events;
    for (const Edge &edge : inputs[0].edges) {
        if (!edge.begins() || !isDirection(edge.action))
            continue;
        if (m_state.waiting)
            setOff(edge.action);
        queue(edge.action);
    }
    if (m_state.waiting)
        return m_events;
    m_state.sinceMoveMs += tuning.stepMs;
    if (m_state.sinceMoveMs >= moveMs()) {
        m_state.sinceMoveMs %= moveMs();
        move();
    }
    return m_events;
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
    post(EventId::SetOff, m_state.body.front());
    m_state.waiting = false;
    m_state.sinceMoveMs = moveMs() - tuning.stepMs;
    if (direction == opposite(m_state.heading)) {
        std::ranges::reverse(m_state.body);
        m_state.heading = direction;
    }
}

void Rules::queue(Direction direction)
{
    // Judged against the last queued turn, so that no run of quick turns can reverse the snake.
    if (direction == facing() || direction == opposite(facing())
        || std::ssize(m_state.turns) >= tuning.mostQueuedTurns) {
        return;
    }
    m_state.turns.push_back(direction);
    post(EventId::Turned, m_state.body.front());
}

void Rules::move()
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
        post(EventId::Crashed, s.body.front());
        return;
    }

    post(EventId::Moved, head, 0, head == s.food ? NoCell : s.body.back());
    if (head != Board{.wraps = s.board.wraps}.next(s.body.front(), s.heading))
        post(EventId::Teleported, head);
    if (head != s.food) {
        m_open.insert(s.body.back());
        s.body.pop_back();
    }
    s.body.push_front(head);
    m_open.remove(head);

    if (head == s.bonus) {
        post(EventId::BonusWon, head, bonusWorth());
        s.score += bonusWorth();
    }
    if (s.bonus != NoCell && (head == s.bonus || --s.bonusMovesLeft <= 0))
        s.bonus = NoCell;
    if (head == s.food)
        eat();
}

void Rules::eat()
{
    State &s = m_state;
    s.score += tuning.foodPoints;
    post(EventId::Ate, s.food, ++s.eaten);

    s.food = placeFruit(s.eaten, s.bonus);
    if (s.food == NoCell)
        s.food = std::exchange(s.bonus, NoCell);
    if (s.food == NoCell) {
        m_outcome = Outcome::Won;
        return;
    }
    post(EventId::FoodAppeared, s.food);
    if (s.bonus == NoCell && s.eaten % tuning.foodsPerBonus == 0) {
        s.bonus = placeFruit(-s.eaten, s.food);
        s.bonusMovesLeft = tuning.bonusMoves;
        if (s.bonus != NoCell)
            post(EventId::BonusAppeared, s.bonus);
    }
}

/// Each fruit has its cell, whoever plays, unless something is in the way.
Cell Rules::placeFruit(int number, Cell except) const
{
    CellSet candidates = m_open;
    candidates.remove(except);
    Random course = m_state.random.branch(number);
    for (int attempt = 0; attempt < tuning.fruitAttempts; ++attempt) {
        if (const Cell cell = course.below(CellCount); candidates.contains(cell))
            return cell;
    }
    return candidates.nth(course.below(candidates.size()));
}

void Rules::post(EventId id, Cell cell, int amount, int subject)
{
    m_events.push_back({id, {float(columnOf(cell)), float(rowOf(cell))}, amount, subject});
}

} // namespace snake
