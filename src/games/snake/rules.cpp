#include "games/snake/rules.h"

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

} // namespace

bool State::valid() const
{
    const std::optional<CellSet> open = openCells(*this);
    return open && body.size() >= 3 && board.portals.size() % 2 == 0 && pace <= Pace::Rising
        && isDirection(heading) && std::ranges::all_of(turns, isDirection) && open->contains(food)
        && (bonus == NoCell || (open->contains(bonus) && bonus != food)) && sinceMoveMs >= 0
        && sinceMoveMs < 60'000 && bonusMovesLeft >= 0 && bonusMovesLeft < CellCount && eaten >= 0
        && eaten < CellCount && score >= 0 && score < 1'000'000;
}

Rules::Rules(Board board, Pace pace, std::uint32_t seed)
    : Rules(State{.board = std::move(board),
                  .pace = pace,
                  .random = Random(seed),
                  .body = {cellAt(0, 2), cellAt(0, 1), cellAt(0, 0)}})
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
        if (edge.kind == Edge::Press && isDirection(edge.action))
            events.turned |= queue(edge.action);
    }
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
