#include "games/snake/rules/rules.h"

#include "games/snake/rules/twists.h"

#include <utility>

namespace snake {
namespace {

/// The moves in which the next fruit keeps the streak.
int streakAllowance(const Field &field)
{
    const State &state = field.state;
    const auto isPrize = [&](Cell cell) {
        const Kind kind = field.grid[cell];
        return kind == Kind::Apple || kind == Kind::Mouse || kind == Kind::Crate
            || kind == Kind::Key;
    };
    const std::optional<Route> route = search(
        state.board, state.head(), state.heading,
        [&](const Route &step) { return isPassable(field.grid[step.end]); },
        [&](Cell cell) {
            return isPrize(cell) || (state.terms.twin && isPrize(state.image(cell)));
        });
    const int across = state.board.columns + state.board.rows + 2;
    if (!route)
        return across;
    // An apple is won by reaching it, but the others are only the start of the work.
    const Cell prize = isPrize(route->end) ? route->end : state.image(route->end);
    return route->moves + (field.grid[prize] == Kind::Apple ? tuning.streakSlackMoves : across / 2);
}

} // namespace

Rules::Rules(const Layout &layout, std::uint32_t seed)
    : Rules(layout.firstState(seed))
{
    growApple();
}

const Events &Rules::step(Inputs inputs)
{
    m_field.events.clear();
    if (outcome() != Outcome::Undecided)
        return m_field.events;
    for (const Edge &edge : inputs[0].edges) {
        if (!edge.begins() || !isDirection(edge.action))
            continue;
        if (state().waiting)
            setOff(edge.action);
        if (!state().waiting)
            queue(edge.action);
    }
    if (!state().waiting)
        passTime();
    return m_field.events;
}

int Rules::bonusWorth() const
{
    if (state().bonus == NoCell)
        return 0;
    return (tuning.bonusPoints * state().bonusMovesLeft + tuning.bonusMoves - 1)
        / tuning.bonusMoves;
}

/// At the start any direction will do. A snake that has been stopped takes only a safe one.
void Rules::setOff(Direction direction)
{
    State &s = m_field.state;
    if (s.ms > 0 && !m_field.isSafe(direction))
        return;
    if (s.ms == 0 && direction == opposite(s.heading))
        s.reverse();
    s.waiting = false;
    s.cause = Kind::Empty;
    s.struck = NoCell;
    s.sinceMoveMs = s.moveMs() - tuning.stepMs;
    m_field.post(EventId::SetOff, s.head());
}

void Rules::queue(Direction direction)
{
    // Judged against the last queued turn, so that no run of quick turns can reverse the snake.
    if (direction == facing() || direction == opposite(facing())
        || std::ssize(state().turns) >= tuning.mostQueuedTurns) {
        return;
    }
    m_field.state.turns.push_back(direction);
    m_field.post(EventId::Turned, state().head());
}

void Rules::passTime()
{
    State &s = m_field.state;
    s.ms = std::min(s.ms + tuning.stepMs, MostScore);
    s.sinceMoveMs += tuning.stepMs;
    if (const int overdue = s.sinceMoveMs - s.moveMs(); overdue >= 0) {
        if (m_field.isSafe(s.turns.empty() ? s.heading : s.turns.front()))
            move();
        else if (100 * overdue >= tuning.gracePercent * s.moveMs())
            crash();
    }

    const int before = s.ticks;
    s.ticks = (s.ticks + tuning.moveTicks * tuning.stepMs / s.moveMs()) % MostScore;
    stepTwists(m_field, before);
    if (s.food == NoCell && s.ticks / tuning.moveTicks != before / tuning.moveTicks)
        growApple();
    // Last, because a twist may have taken the only way out since the snake stopped.
    if (s.waiting && outcome() == Outcome::Undecided)
        m_field.ensureWayOut();
}

void Rules::crash()
{
    State &s = m_field.state;
    Cell cell = s.board.next(s.head(), s.turns.empty() ? s.heading : s.turns.front());
    if (m_field.obstacle(cell) == Kind::Empty)
        cell = s.image(cell);
    const Kind cause = m_field.obstacle(cell);
    const Direction heading = s.turns.empty() ? s.heading : s.turns.front();
    m_field.harm(cause == Kind::Empty ? Kind::Twin : cause, cell);
    if (outcome() == Outcome::Lost)
        s.heading = heading;
}

void Rules::move()
{
    State &s = m_field.state;
    const int overdue = s.sinceMoveMs - s.moveMs();
    s.sinceMoveMs = overdue < tuning.stepMs ? overdue : 0;
    if (!s.turns.empty()) {
        s.heading = s.turns.front();
        s.turns.erase(s.turns.begin());
        ++s.tally.turns;
    }
    const Cell head = s.board.next(s.head(), s.heading);
    if (head != s.board.beside(s.head(), s.heading))
        m_field.post(EventId::Teleported, head);

    const int eatenBefore = s.eaten;
    const bool hadBonus = s.bonus != NoCell;
    const Kind met = m_field.grid[head];
    const Kind metByTwin = s.terms.twin ? m_field.grid[s.image(head)] : Kind::Empty;
    for (Item &item : s.items) {
        if (item.kind == Kind::Crate)
            item.from = item.cell;
    }
    ++s.sinceMealMoves;
    s.body.push_front(head);
    meet(met, head, s.heading);
    meet(metByTwin, s.image(head), s.image(s.heading));

    const Cell left = s.growing > 0 ? NoCell : s.body.back();
    m_field.post(EventId::Moved, head, 0, left);
    if (s.growing > 0)
        --s.growing;
    else
        s.body.pop_back();
    if (hadBonus && s.bonus != NoCell && --s.bonusMovesLeft <= 0)
        s.bonus = NoCell;
    // With nothing but the snake to follow, a move costs the same at any length.
    if (s.items.empty() && !s.terms.twin && !hadBonus)
        m_field.grid.slide(head, left);
    else
        m_field.survey();
    age();
    cracks::crumble(m_field);
    if (s.eaten > eatenBefore)
        digest();
}

/// What a head does to the thing that was in its cell.
void Rules::meet(Kind kind, Cell cell, Direction direction)
{
    State &s = m_field.state;
    if (kind == Kind::Cherries) {
        m_field.post(EventId::BonusWon, cell, bonusWorth());
        m_field.addPoints(bonusWorth());
        s.bonus = NoCell;
        ++s.bonuses;
    } else if (kind == Kind::Apple) {
        if (cell == s.food)
            s.food = NoCell;
        m_field.remove(kind, cell);
        m_field.eat(kind, cell, tuning.foodPoints);
    } else if (!m_field.find(kind, cell) || isFloor(kind)) {
        return;
    } else if (kind == Kind::Mouse) {
        mice::seize(m_field, cell);
    } else if (kind == Kind::Key) {
        keys::take(m_field, cell);
    } else if (kind == Kind::Poison) {
        poison::swallow(m_field, cell);
    } else if (kind == Kind::Crate) {
        crates::push(m_field, cell, direction);
    }
    m_field.survey();
}

/// Runs the streak down, and brings on what is due.
void Rules::age()
{
    State &s = m_field.state;
    if (s.sinceMealMoves >= std::max(1, s.streakMoves))
        s.streak = 0;
    acts::bringOn(m_field);
}

/// What follows a move that ate.
void Rules::digest()
{
    State &s = m_field.state;
    const auto places = s.board.area() - std::ssize(s.board.walls) - std::ssize(s.board.portals);
    if (s.terms.goal > 0 ? s.eaten >= s.terms.goal
                         : std::ssize(s.body) * (s.terms.twin ? 2 : 1) >= places) {
        m_field.outcome = Outcome::Won;
        m_field.post(EventId::Won, s.head());
        return;
    }
    acts::advance(m_field);
    if (s.terms.flips) {
        s.reverse();
        m_field.post(EventId::Flipped, s.head());
        m_field.halt();
        m_field.survey();
    }
    growApple();
    if (s.bonus == NoCell && s.eaten % tuning.foodsPerBonus == 0) {
        s.bonus = m_field.freeCell(-s.eaten, s.terms.flips);
        s.bonusMovesLeft = tuning.bonusMoves;
        if (s.bonus != NoCell)
            m_field.post(EventId::BonusAppeared, s.bonus);
        m_field.survey();
    }
    if (s.terms.streaks)
        s.streakMoves = streakAllowance(m_field);
}

void Rules::growApple()
{
    State &s = m_field.state;
    if (!s.terms.grows || s.food != NoCell || outcome() != Outcome::Undecided)
        return;
    s.food = m_field.freeCell(s.eaten + s.rival.eaten);
    if (s.food == NoCell)
        s.food = std::exchange(s.bonus, NoCell);
    if (s.food == NoCell)
        return;
    m_field.survey();
    m_field.post(EventId::FoodAppeared, s.food);
    keys::lockApple(m_field);
    poison::sow(m_field);
}

} // namespace snake
