#pragma once

#include "core/outcome.h"
#include "games/snake/rules/events.h"
#include "games/snake/rules/state.h"

namespace snake {

class Rules
{
public:
    static constexpr std::chrono::microseconds StepLength{1000 * tuning.stepMs};

    Rules(const Board &board, Pace pace, std::uint32_t seed);
    /// `state` must be isValid().
    explicit Rules(State state);

    const Events &step(Inputs inputs);

    const State &state() const { return m_state; }
    int score(int /*seat*/ = 0) const { return m_state.score; }
    Outcome outcome(int /*seat*/ = 0) const { return m_outcome; }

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
    void queue(Direction direction);
    void move();
    void eat();
    Cell placeFruit(int number, Cell except) const;
    void post(EventId id, Cell cell, int amount = 0, int subject = 0);

    State m_state;
    CellSet m_open;
    Events m_events;
    Outcome m_outcome = Outcome::Undecided;
};

} // namespace snake
