#include "games/snake/rules/planner.h"

#include <tuple>

namespace snake {

Planner::Planner(const Field &field)
    : m_field(field)
    , m_state(field.state)
    , m_length(int(m_state.body.size()) + std::min(m_state.growing, CellCount))
    , m_dieting(4 * m_length > m_state.board.area() - std::ssize(m_state.board.walls))
{
    const auto threaten = [this](Cell cell, Direction direction) {
        if (const Cell next = m_state.board.beside(cell, direction); next != NoCell)
            m_threatened.insert(next);
    };
    for (const Item &item : m_state.items) {
        if (item.is(Kind::Cracked)) {
            m_cracked.insert(item.cell);
        } else if (item.is(Kind::Spikes) || item.is(Kind::RaisedSpikes)) {
            m_spikes[item.variant % 2].insert(item.cell);
        } else if (item.is(Kind::Saw)) {
            threaten(item.cell, Direction(item.variant));
            m_threatened.insert(item.cell);
        } else if (item.is(Kind::Ghost)) {
            for (const Direction direction : Directions)
                threaten(item.cell, direction);
        }
    }
    if (!m_state.rival.body.empty()) {
        for (const Direction direction : Directions)
            threaten(m_state.rival.body.front(), direction);
    }
    for (int moves = m_length; const Cell cell : m_state.body)
        book(m_leftIn, cell, moves--);
}

Direction Planner::bestDirection() const
{
    // A snake that has long gone hungry may be going round in circles: it strays, and takes risks.
    Random whim(m_state.sinceMealMoves * CellCount + m_state.head());
    const bool strays = isStarving() && whim.below(16) == 0;
    const Path planned = strays ? Path() : path();
    if (!planned.empty()) {
        const Direction direction =
            m_state.board.way(m_state.head(), planned[0]).value_or(m_state.heading);
        // A meal that turns the snake round is its own way out.
        const bool flips = m_state.terms.flips && m_field.grid[planned.back()] == Kind::Apple;
        const int roomWanted =
            m_state.sinceMealMoves > 40 ? std::min(CellCount, m_length + 4) : CellCount;
        if (m_field.isSafe(direction) && !isThreatened(planned[0])
            && (flips || roomAfter(planned) >= roomWanted))
            return direction;
    }

    std::array<std::tuple<int, bool, int, int>, 4> merits;
    std::ranges::transform(Directions, merits.begin(), [&](Direction direction) {
        const Cell cell = m_state.board.next(m_state.head(), direction);
        if (!m_field.isSafe(direction))
            return std::tuple(-1, false, 0, 0);
        const int room = roomAfter({cell});
        const bool clean = isOpenToBoth(cell, 1) && !isThreatened(cell);
        return std::tuple(std::min(room, m_length / 2), clean, room,
                          whim.below(4) + (direction == m_state.heading ? 2 : 0));
    });
    return Directions[std::ranges::max_element(merits) - merits.begin()];
}

void Planner::book(Timetable &leftIn, Cell cell, int moves) const
{
    const Cell image = m_state.terms.twin ? m_state.image(cell) : cell;
    const bool crumbles = m_cracked.contains(cell) || m_cracked.contains(image);
    leftIn[cell] = leftIn[image] =
        std::int16_t(moves + (crumbles ? m_state.terms.mendMoves + 1 : 0));
}

bool Planner::isOpen(Cell cell, int moves) const
{
    const Kind kind = m_field.grid[cell];
    if (kind == Kind::Body || kind == Kind::Twin)
        return moves >= m_leftIn[cell];
    if (kind == Kind::Spikes || kind == Kind::RaisedSpikes) {
        const auto raisedIn = [&](int move) {
            return m_spikes[(m_state.ticks + move * tuning.moveTicks) / tuning.spikeTicks % 2]
                .contains(cell);
        };
        // Those far off are timed when it gets there.
        return moves > 6 || (!raisedIn(moves - 1) && !raisedIn(moves));
    }
    if (kind == Kind::Poison)
        return m_dieting && m_field.obstacle(cell) == Kind::Empty;
    return isPassable(kind) && kind != Kind::Crate;
}

bool Planner::isOpenToBoth(Cell cell, int moves) const
{
    return isOpen(cell, moves)
        && (!m_state.terms.twin
            || (m_state.image(cell) != cell && isOpen(m_state.image(cell), moves)));
}

bool Planner::isThreatened(Cell cell) const
{
    return m_threatened.contains(cell)
        || (m_state.terms.twin && m_threatened.contains(m_state.image(cell)));
}

/// To a goal, or to where the twin would be on one.
Planner::Path Planner::pathTo(auto isGoal) const
{
    std::array<Direction, CellCount> enteredBy{};
    const auto mayEnter = [&](const Route &step) {
        enteredBy[step.end] = step.last;
        return isOpenToBoth(step.end, step.moves) && (step.moves > 3 || !isThreatened(step.end));
    };
    const std::optional<Route> route =
        search(m_state.board, m_state.head(), m_state.heading, mayEnter, [&](Cell cell) {
            return isGoal(cell) || (m_state.terms.twin && isGoal(m_state.image(cell)));
        });
    Path path;
    for (Cell cell = route ? route->end : NoCell;
         route && cell != NoCell && std::ssize(path) < route->moves;
         cell = m_state.board.next(cell, opposite(enteredBy[cell])))
        path.push_back(cell);
    std::ranges::reverse(path);
    return path;
}

/// To behind the nearest crate that can be brought to a `target`, or from there into it.
Planner::Path Planner::pathToPush(Kind target) const
{
    const Board &board = m_state.board;
    const auto behind = [&](Cell cell, Direction direction) {
        return board.beside(cell, opposite(direction));
    };
    CellSet stands;
    for (const Item &crate : m_state.items) {
        if (!crate.is(Kind::Crate))
            continue;
        const auto mayPush = [&](const Route &step) {
            const Cell from = behind(step.end, step.last);
            if (from == NoCell || m_field.grid[from] == Kind::Portal)
                return false;
            const Cell stand = behind(from, step.last);
            const Kind kind = m_field.grid[step.end];
            // A snake that has long circled a crate is in its own way.
            const bool clears = kind == Kind::Body && (step.moves > 1 || !isStarving());
            return (isClear(kind) || kind == target || clears)
                && (stand == crate.cell || isOpen(stand, CellCount));
        };
        const std::optional<Route> slide =
            search(board, crate.cell, Action::Up, mayPush,
                   [&](Cell cell) { return m_field.grid[cell] == target; });
        if (!slide)
            continue;
        const Cell stand = behind(crate.cell, slide->first);
        if (!m_field.isHead(stand))
            stands.insert(stand);
        else if (m_field.grid[board.beside(crate.cell, slide->first)] != Kind::Body)
            return {stand == m_state.head() ? crate.cell : m_state.image(crate.cell)};
    }
    return stands.size() == 0 ? Path() : pathTo([&](Cell cell) { return stands.contains(cell); });
}

Planner::Path Planner::path() const
{
    const auto holds = [this](Kind kind) {
        return [this, kind](Cell cell) { return m_field.grid[cell] == kind; };
    };
    if (m_state.bonus != NoCell) {
        if (Path path = pathTo(holds(Kind::Cherries));
            within(int(path.size()), 1, m_state.bonusMovesLeft - 1))
            return path;
    }
    const Path meal = pathTo([this](Cell cell) {
        const Kind kind = m_field.grid[cell];
        return kind == Kind::Apple || kind == Kind::Mouse || kind == Kind::Poison;
    });
    const Path push = pathToPush(Kind::Plate);
    if (!meal.empty() || !push.empty())
        return meal.empty() || (!push.empty() && push.size() < meal.size() && !isStarving()) ? push
                                                                                             : meal;
    const Path key = pathTo(holds(Kind::Key));
    return key.empty() ? pathToPush(Kind::Pit) : key;
}

int Planner::roomAfter(const Path &path) const
{
    Timetable leftIn = m_leftIn;
    int moves = 0;
    for (const Cell cell : path)
        book(leftIn, cell, m_length + ++moves);

    const Kind last = m_field.grid[path.back()];
    const int growth = last == Kind::Apple || last == Kind::Mouse || last == Kind::Crate
        ? m_state.terms.growth
        : 0;
    const auto mayEnter = [&](const Route &step) {
        if (step.moves <= 4 && isThreatened(step.end))
            return false;
        return leftIn[step.end] > 0
            ? moves + step.moves >= leftIn[step.end] + growth
            : isOpenToBoth(step.end, moves + step.moves) || m_field.grid[step.end] == Kind::Crate;
    };
    // Where the trail crumbles, or is far away, plenty of room has to do.
    int cells = 0;
    const int plenty = (m_cracked.size() > 0 ? 2 : 3) * m_length + 20;
    const auto isEnough = [&](Cell cell) { return leftIn[cell] > 0 || ++cells >= plenty; };
    return search(m_state.board, path.back(), m_state.heading, mayEnter, isEnough) ? CellCount
                                                                                   : cells;
}

} // namespace snake
