#pragma once

#include "core/grid.h"
#include "core/input.h"
#include "core/outcome.h"
#include "games/blaster/rules/events.h"
#include "games/blaster/rules/state.h"

namespace blaster {

/// The state in which a round begins. Level 0 is endless play, and has no waves.
State firstState(int level, Terms terms, std::vector<Wave> waves, Upgrades upgrades, bool autoAim,
                 std::uint32_t seed);

class Rules
{
public:
    static constexpr std::chrono::microseconds StepLength{1'000'000 / tuning.stepsPerSecond};

    /// `state` must be isValid().
    explicit Rules(State state);

    const Events &step(Inputs inputs);

    const State &state() const { return m_state; }
    const Field &field() const { return m_field; }
    int score(int /*seat*/ = 0) const { return m_state.score; }
    Outcome outcome(int seat = 0) const;
    /// True from the moment that a level's goal is met, before outcome() says so.
    bool won() const { return !m_state.hasFailed() && m_state.endedFor > 0; }
    /// The coins picked up, and the prize for a level won.
    int earnings() const;
    bool mayFire() const;
    /// What wells, streams and a boss's pull add to the ship's velocity.
    Vec2 driftOfShip() const;

    /// The way to shoot from there to meet the nearest enemy; zero if there is none.
    Vec2 aimAtNearest(Vec2 from) const;

private:
    // rules.cpp
    void movePlayer(const Input &input);
    void moveUnits();
    void moveUnit(Unit &unit);
    void indexUnits();
    void spreadUnits();
    void touchPlayer();
    void respawn();
    void collect();
    bool goalIsMet() const;
    void judge();

    // combat.cpp
    void shoot();
    void moveDrone();
    void moveBullets();
    void strike(Bullet &bullet, int index);
    void bomb();
    void blast(Vec2 centre, float radius);
    void harm(Unit &unit, int attack, int pointsFactor = 1);
    void morph(Unit &boss, Kind into);
    void kill(Unit &unit, int pointsFactor);
    void drop(Vec2 place, int count, float mostSpeed);

    // watcher.cpp
    void watch();
    void layFence(int lap);
    void sendShade();

    // markers.cpp
    void addMarkers();
    /// False once it is used up.
    bool useMarker(Marker &marker);

    State m_state;
    Field m_field;
    Grid m_grid{{}, tuning.field, 40};
    std::vector<Unit> m_born;
    Events m_events;
};

} // namespace blaster
