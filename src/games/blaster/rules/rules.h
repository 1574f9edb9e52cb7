#pragma once

#include "core/grid.h"
#include "core/input.h"
#include "core/outcome.h"
#include "games/blaster/rules/events.h"
#include "games/blaster/rules/state.h"

namespace blaster {

class Rules
{
public:
    static constexpr std::chrono::microseconds StepLength{1'000'000 / tuning.stepsPerSecond};

    /// Level 0 is endless play, and has no waves.
    Rules(int level, std::vector<Wave> waves, Upgrades upgrades, bool autoAim, std::uint32_t seed);
    /// `state` must be isValid().
    explicit Rules(State state);

    const Events &step(Inputs inputs);

    const State &state() const { return m_state; }
    int score(int /*seat*/ = 0) const { return m_state.score; }
    Outcome outcome(int seat = 0) const;
    /// True from the moment that a level is cleared, before outcome() says so.
    bool won() const { return m_state.lives > 0 && m_state.endedFor > 0; }
    float playerSpeed() const;
    /// The coins picked up, and the prize for a level won.
    int earnings() const;

    /// The way to shoot to meet the nearest enemy; zero if there is none.
    Vec2 aimAtNearest() const;

private:
    bool cleared() const;
    void movePlayer(const Input &input);
    void shoot();
    void moveUnits();
    void indexUnits();
    void moveBullets();
    void strike(Bullet &bullet, Unit &unit);
    void touchPlayer();
    void bomb();
    void harm(Unit &unit, int attack);
    void collect();

    State m_state;
    Grid m_grid{{}, tuning.field, 20};
    std::vector<Unit> m_born;
    Events m_events;
};

} // namespace blaster
