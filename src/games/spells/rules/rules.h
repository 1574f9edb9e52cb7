#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "games/spells/rules/events.h"
#include "games/spells/rules/state.h"

namespace spells {

class Rules
{
public:
    static constexpr std::chrono::microseconds StepLength{1000 * tuning.stepMs};

    /// Chapter 0 is endless play.
    Rules(int chapter, std::uint32_t seed)
        : m_state{.random = Random(seed), .chapter = chapter}
    { }
    /// `state` must be isValid().
    explicit Rules(State state)
        : m_state(std::move(state))
    { }

    const Events &step(Inputs inputs);

    const State &state() const { return m_state; }
    int score(int /*seat*/ = 0) const { return m_state.score; }
    Outcome outcome(int seat = 0) const;
    /// True from the moment that a chapter is cleared, before outcome() says so.
    bool won() const;

private:
    bool cleared() const;
    void cast(Symbol symbol);
    int strike(Symbol symbol);
    void banish(int index);
    void walk();

    State m_state;
    Events m_events;
};

} // namespace spells
