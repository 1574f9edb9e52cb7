#pragma once

#include "core/grid.h"
#include "core/input.h"
#include "core/outcome.h"
#include "games/drift/rules/state.h"

namespace drift {

class Rules
{
public:
    Rules(bool walled, std::uint32_t seed);
    /// `state` must be isValid().
    explicit Rules(State state)
        : m_state(std::move(state))
    { }

    /// The events are valid until the next step.
    const std::vector<Event> &step(const Input &input);

    const State &state() const { return m_state; }
    Outcome outcome() const;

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
    Vec2 randomPoint();
    Vec2 randomVelocity(float least, float most);

    State m_state;
    Grid m_grid{{}, tuning.field, 100};
    std::vector<Thing> m_born;
    std::vector<Event> m_events;
};

} // namespace drift
