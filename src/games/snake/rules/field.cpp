#include "games/snake/rules/field.h"

namespace snake {

void Field::post(EventId id, Cell cell, int amount, int subject)
{
    events.push_back({id, placeOf(cell), amount, subject});
}

Item *Field::find(Kind kind, Cell cell)
{
    const auto item = std::ranges::find_if(
        state.items, [&](const Item &each) { return each.is(kind) && each.cell == cell; });
    return item == state.items.end() ? nullptr : &*item;
}

void Field::remove(Kind kind, Cell cell)
{
    std::erase_if(state.items,
                  [&](const Item &item) { return item.is(kind) && item.cell == cell; });
}

bool Field::isHead(Cell cell) const
{
    return cell == state.head() || (state.terms.twin && cell == state.image(state.head()));
}

Kind Field::obstacle(Cell cell) const
{
    const Kind kind = grid[cell];
    if (kind == Kind::Poison && std::ssize(state.body) < tuning.shortest + tuning.poisonCells)
        return kind;
    // The tail moves on in the same move.
    const bool leaving = state.growing == 0 && kind == Kind::Body && cell == state.body.back();
    return isPassable(kind) || leaving ? Kind::Empty : kind;
}

bool Field::isSafe(Direction direction) const
{
    const Cell cell = state.board.next(state.head(), direction);
    if (obstacle(cell) != Kind::Empty)
        return false;
    const Cell image = state.image(cell);
    return !state.terms.twin
        || (image != cell && (cell == state.body.back() || obstacle(image) == Kind::Empty));
}

Cell Field::freeCell(int number, bool inTheOpen) const
{
    const Board &board = state.board;
    const auto isBare = [&](Cell cell) { return grid[cell] <= Kind::Cracked; };
    const auto bars = [&](Cell cell) {
        const Kind kind = grid[cell];
        return kind == Kind::Wall || kind == Kind::Door || kind == Kind::Pit || kind == Kind::Lamp;
    };
    const auto opens = [&](Cell cell) {
        return !bars(cell) && !(state.terms.twin && bars(state.image(cell)));
    };
    const int leastExits = inTheOpen ? 4 : state.terms.flips ? 1 : 2;
    CellSet candidates;
    const auto offer = [&](Cell cell) {
        // Neither in a dead end, nor where a door may shut or something is due back.
        const auto exits = std::ranges::count_if(Directions, [&](Direction direction) {
            const Cell next = board.next(cell, direction);
            return next != NoCell && opens(next) && grid[next] != Kind::Poison;
        });
        const auto isDue = [&](const Item &item) { return item.away > 0 && item.cell == cell; };
        const bool spoilt = state.terms.twin && grid[state.image(cell)] == Kind::Poison;
        if (isBare(cell) && !spoilt && exits >= leastExits
            && std::ranges::none_of(state.items, isDue))
            candidates.insert(cell);
    };
    if (!inTheOpen)
        std::ranges::for_each(board.orchard, offer);
    if (candidates.size() == 0) {
        search(
            board, state.head(), state.heading,
            [&](const Route &route) { return opens(route.end); },
            [&](Cell cell) {
                const Cell image = state.image(cell);
                if (!state.terms.twin || image != cell) {
                    offer(cell);
                    offer(state.terms.twin ? image : cell);
                }
                return false;
            });
    }

    Random course = state.random.branch(number);
    for (int attempt = 0; attempt < tuning.fruitAttempts; ++attempt) {
        if (const Cell cell = board.nth(course.below(board.area())); candidates.contains(cell))
            return cell;
    }
    return candidates.nth(course.below(candidates.size()));
}

void Field::addPoints(int points)
{
    state.score = std::clamp(state.score + points, 0, MostScore);
}

void Field::eat(Kind kind, Cell cell, int points)
{
    if (state.terms.streaks) {
        state.tally.longestStreak = std::max(state.tally.longestStreak, ++state.streak);
        points *= std::min(state.streak, tuning.mostMultiplier);
    }
    addPoints(points);
    state.growing += state.terms.growth;
    state.sinceMealMoves = 0;
    post(EventId::Ate, cell, ++state.eaten, int(kind));
    if (points > 1)
        post(EventId::Scored, cell, points);
}

void Field::harm(Kind cause, Cell cell)
{
    if (outcome != Outcome::Undecided || state.waiting)
        return;
    if (state.bumps++ >= state.terms.spareHearts) {
        lose(cause, cell);
        return;
    }
    state.cause = cause;
    state.struck = cell;
    state.streak = 0;
    post(EventId::Bumped, state.head());
    halt();
}

void Field::halt()
{
    state.turns.clear();
    state.waiting = true;
}

void Field::ensureWayOut()
{
    const auto isBoxedIn = [this] {
        survey();
        return std::ranges::none_of(Directions, [this](Direction way) { return isSafe(way); });
    };
    if (!isBoxedIn())
        return;
    for (Item &floor : state.items) {
        if (floor.is(Kind::Pit) && floor.count > 0)
            floor = {Kind::Cracked, floor.cell};
    }
    if (!isBoxedIn())
        return;
    state.reverse();
    while (isBoxedIn() && std::ssize(state.body) > tuning.shortest) {
        state.body.pop_front();
        state.heading = state.board.way(state.body[1], state.head()).value_or(state.heading);
    }
    if (isBoxedIn())
        lose(state.cause == Kind::Empty ? Kind::Body : state.cause, state.struck);
    else
        post(EventId::Flipped, state.head());
}

void Field::lose(Kind cause, Cell cell)
{
    state.turns.clear();
    state.cause = cause;
    state.struck = cell;
    outcome = Outcome::Lost;
    post(EventId::Crashed, state.head());
}

} // namespace snake
