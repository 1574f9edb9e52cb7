#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "games/drift/rules/events.h"
#include "games/drift/rules/state.h"

namespace drift {

class Rules
{
public:
    static constexpr std::chrono::microseconds StepLength{1'000'000 / tuning.stepsPerSecond};

    /// The edges of endless play.
    enum class Field { Wrap, Walls, Shifting };

    Rules(Field field, std::uint32_t seed);
    Rules(Layout stage, std::uint32_t seed);
    /// `state` must be isValid().
    explicit Rules(State state)
        : m_state(std::move(state))
    { }

    const Events &step(Inputs inputs);

    const State &state() const { return m_state; }
    int score(int /*seat*/ = 0) const { return m_state.score; }
    Outcome outcome(int seat = 0) const;

private:
    static constexpr int Looks = 1000;

    // rules.cpp
    static void countDown(int &steps) { steps -= steps > 0; }
    static Vec2 randomVelocity(Random &random, float least, float most);
    Vec2 clearPoint(Random &random, float room) const;
    void sweep();
    int award(int points, float charge);
    int payBonus(int points);
    void grant(Thing::Kind prize);

    // tasks.cpp
    void direct();
    void topUp();
    void beginWave();
    void beginTask();
    void bring(const Group &group, Random &course);
    void followTask();
    void finishTask();
    void meetNewEdges(Edges before);

    // flight.cpp
    void fly(const Input &input);
    void steer(const Input &input);
    void meetEdges();
    void meetPlanets();
    void land();
    void perch(const Input &input);
    void watchLoitering();
    void watchRut();
    void hyperspace();
    void respawn();
    void crash(Cause cause);
    float roomAround(Vec2 point) const;

    // motion.cpp
    static void rebound(Body &body, float radius, const Planet &planet, float restitution);
    void movePlanets();
    void drive(Thing &thing);
    void chase(Thing &thing, float pull, float mostSpeed) const;
    void guide(Thing &missile) const;
    void tow(Thing &cargo);
    void move(Thing &thing);
    void expire(Thing &thing);

    // combat.cpp
    void fire();
    void shootAt(Vec2 from, float angle);
    void snipe(const Thing &foe, float error);
    void collide();
    void hit(Thing &shot, Thing &target);
    void harm(Thing &target, int damage);
    void meetShip(Thing &thing);
    void shatter(Thing &thing);
    void detonate(Vec2 place, float radius, Cause cause);

    // bosses.cpp
    void beginFight();
    void beginPhase(const Thing &boss);
    void driveBoss(Thing &boss);
    void drivePlate(Thing &plate);
    void attack(Thing &boss);

    State m_state;
    std::vector<Thing> m_born;
    Events m_events;
};

/// Whether the boss's next attack is to hurl itself along Fight::facing.
bool bossLunges(const State &state);

} // namespace drift
