#pragma once

#include "core/outcome.h"
#include "core/random.h"
#include "games/snake/rules/cellset.h"

#include <deque>

namespace snake {

struct Tuning
{
    int stepMs = 5;
    int slowMs = 500; ///< Each of these is the time from one move to the next.
    int normalMs = 200;
    int fastMs = 120;
    int risingFromMs = 240;
    int risingToMs = 80;
    int risingPerFoodMs = 4;
    int startRoom = 3; ///< Free cells each way from the new snake, if the board has them.
    int mostQueuedTurns = 3;
    int foodsPerBonus = 5;
    int bonusMoves = 45; ///< How long the bonus fruit stays.
    int bonusPoints = 9; ///< When it appears; it falls to 1 as the time runs out.
};
inline constexpr Tuning tuning;

enum class Pace : std::uint8_t { Slow, Normal, Fast, Rising };

struct State
{
    Board board;
    Pace pace = Pace::Normal;
    Random random;
    std::deque<Cell> body; ///< Head first.
    Direction heading = Action::Down;
    bool waiting = false;         ///< For the first direction, before which nothing moves.
    std::vector<Direction> turns; ///< Waiting; each move takes one.
    int sinceMoveMs = 0;
    Cell food = NoCell;
    Cell bonus = NoCell;
    int bonusMovesLeft = 0;
    int eaten = 0;
    int score = 0;

    bool isValid() const;

    static void fields(auto &self, auto field)
    {
        field("board", self.board);
        field("pace", self.pace);
        field("random", self.random);
        field("body", self.body);
        field("heading", self.heading);
        field("waiting", self.waiting);
        field("turns", self.turns);
        field("sinceMoveMs", self.sinceMoveMs);
        field("food", self.food);
        field("bonus", self.bonus);
        field("bonusMovesLeft", self.bonusMovesLeft);
        field("eaten", self.eaten);
        field("score", self.score);
    }
};

/// What happened in one step.
struct Events
{
    bool turned = false; ///< A turn joined the queue.
    bool moved = false;
    Cell vacated = NoCell;
    bool teleported = false;
    bool ate = false;
    bool bonusAppeared = false;
    int bonusWon = 0;
};

class Rules
{
public:
    Rules(const Board &board, Pace pace, std::uint32_t seed);
    /// `state` must be isValid().
    explicit Rules(State state);

    Events step(const Input &input);

    const State &state() const { return m_state; }
    Outcome outcome() const { return m_outcome; }

    /// The cells with no wall, portal or snake on them.
    const CellSet &open() const { return m_open; }

    /// Where the head looks: along the last queued turn, if there is one.
    Direction facing() const
    {
        return m_state.turns.empty() ? m_state.heading : m_state.turns.back();
    }

    int moveMs() const;
    int bonusWorth() const;

    /// Whether the head would survive a move to `cell`.
    bool safe(Cell cell) const;

private:
    void setOff(Direction direction);
    bool queue(Direction direction);
    void move(Events &events);
    void eat(Events &events);
    Cell randomOpenCell(Cell except);

    State m_state;
    CellSet m_open;
    Outcome m_outcome = Outcome::Undecided;
};

} // namespace snake
