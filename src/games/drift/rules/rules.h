#pragma once

#include "core/grid.h"
#include "core/input.h"
#include "core/outcome.h"
#include "games/drift/rules/events.h"
#include "games/drift/rules/state.h"

namespace drift {

class Rules
{
public:
    static constexpr std::chrono::microseconds StepLength{1'000'000 / tuning.stepsPerSecond};

    Rules(bool walled, std::uint32_t seed);
    /// `state` must be isValid().
    explicit Rules(State state)
        : m_state(std::move(state))
    { }

    const Events &step(Inputs inputs);

    const State &state() const { return m_state; }
    int score(int /*seat*/ = 0) const { return m_state.score; }
    Outcome outcome(int seat = 0) const;

private:
    void direct();
    void fly(const Input &input);
    void fire();
    void hyperspace();
    void respawn();
    void move(Body &body, float radius, float restitution) const;
    void drive(Thing &thing);
    void collide();
    void meetShip(Thing &thing);
    void grant(Thing::Kind prize);
    void shatter(Thing &thing);
    void crash();
    float roomAround(Vec2 point) const;

    State m_state;
    Grid m_grid{{}, tuning.field, 100};
    std::vector<Thing> m_born;
    Events m_events;
};

} // namespace drift
