#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "games/spells/rules/state.h"

namespace spells {

class Rules
{
public:
    /// Chapter 0 is endless play.
    Rules(int chapter, std::uint32_t seed)
        : m_state{.random = Random(seed), .chapter = chapter}
    { }
    /// `state` must be isValid().
    explicit Rules(State state)
        : m_state(std::move(state))
    { }

    std::vector<Event> step(const Input &input);

    const State &state() const { return m_state; }
    Outcome outcome() const;
    /// True from the moment that a chapter is cleared, before outcome() says so.
    bool won() const;

private:
    bool cleared() const;
    void cast(Symbol symbol, std::vector<Event> &events);
    int strike(Symbol symbol, std::vector<Event> &events);
    void banish(int index, std::vector<Event> &events);
    void walk(std::vector<Event> &events);

    State m_state;
};

} // namespace spells
