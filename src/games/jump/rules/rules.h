#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "games/jump/rules/state.h"

namespace jump {

class Rules
{
public:
    enum class Kind { Classic, Sprint, Practice };

    static constexpr std::chrono::microseconds StepLength{1000 * tuning.stepMs};

    Rules(Kind kind, std::uint32_t seed);
    /// `state` must be isValid().
    explicit Rules(State state)
        : m_state(std::move(state))
    { }

    const Events &step(Inputs inputs);

    const State &state() const { return m_state; }
    int score(int /*seat*/ = 0) const { return m_state.score; }
    Outcome outcome(int seat = 0) const;

private:
    void handle(const Edge &edge);
    void enter(Phase phase);
    void land();
    void arrive();
    void addBlock();
    void post(EventId id, int amount = 0, int subject = 0);

    State m_state;
    Events m_events;
};

} // namespace jump
