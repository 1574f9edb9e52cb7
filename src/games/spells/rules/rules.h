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

    /// `state` must be isValid(). One with only a seed is endless play.
    explicit Rules(State state)
        : m_state(std::move(state))
    { }

    const Events &step(Inputs inputs);

    const State &state() const { return m_state; }
    int score(int /*seat*/ = 0) const { return m_state.score; }
    Outcome outcome(int seat = 0) const;
    /// True from the moment that a stage is cleared, before outcome() says so.
    bool won() const;

private:
    // casting.cpp
    void cast(Symbol symbol, bool oneHanded);
    bool takeOffer(Symbol symbol);
    void miss(Symbol symbol, bool blocked);
    void reward(int hits);
    bool strike(int index, Symbol symbol, bool oneHanded);
    int blast();
    void wound(int index, int symbols);
    void defeat(int index);
    void defeatBoss();
    void split(int index);
    void wake(int index);

    // rules.cpp
    bool cleared() const;
    void walk(int index);
    void arrive(int index);
    void dismiss(int index);
    void hurt(int index);
    void earn(int hits, int ghost);
    void tell(EventId id, int ghost = Wizard, int amount = 0, Symbol symbol = Symbol::None);

    State m_state;
    Events m_events;
};

} // namespace spells
