#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "games/jump/rules/state.h"

namespace jump {

class Rules
{
public:
    static constexpr std::chrono::microseconds StepLength{1000 * tuning.stepMs};

    /// `course` must be isValid().
    Rules(const Course &course, std::uint32_t seed);
    /// `state` must be isValid().
    explicit Rules(State state)
        : m_state(std::move(state))
    { }

    const Events &step(Inputs inputs);

    const State &state() const { return m_state; }
    int score(int /*seat*/ = 0) const { return m_state.score; }
    Outcome outcome(int seat = 0) const;

private:
    void runClocks();
    void runSurge();
    void runBlocks();
    void handle(const Edge &edge);
    void release(float heldMs);
    void enter(Phase phase);
    void meetMissile();
    void land();
    void slide(Vec2 run);
    void endSlide();
    void arrive();
    void scoreLanding();
    void payBonus();
    Miss causeOfMiss() const;
    void fall(Miss miss, const Block &block);
    void putBack();
    void post(EventId id, int amount = 0, int subject = 0);

    State m_state;
    Events m_events;
};

} // namespace jump
