#pragma once

#include "core/boundary.h"
#include "core/random.h"
#include "games/drift/rules/tuning.h"

#include <vector>

namespace drift {

/// Everything that is not the ship.
struct Thing
{
    enum Kind : std::uint8_t {
        Boulder,
        Rock,
        Pebble,
        Saucer,
        SmallSaucer,
        Shot,
        HostileShot,
        TripleFire,
        Shield,
        Life,
        Count,
    };

    Kind kind = Boulder;
    Body body;
    int age = 0;
    int look = 0; ///< Seeds a rock's outline and spin, and what a thing leaves behind.
    bool gone = false;

    bool isRock() const { return kind <= Pebble; }
    bool isSaucer() const { return kind == Saucer || kind == SmallSaucer; }
    bool isPickup() const { return kind >= TripleFire; }
    bool isDanger() const { return kind <= SmallSaucer || kind == HostileShot; }
    float radius() const;
    int points() const;

    static void fields(auto &self, auto field)
    {
        field("kind", self.kind);
        field("body", self.body);
        field("age", self.age);
        field("look", self.look);
    }
};

struct State
{
    Random random;
    bool walled = false;
    int step = 0;
    int wave = 0;
    int calmFor = tuning.betweenWavesSteps; ///< Steps with no rock left.
    std::vector<Thing> things;

    Body ship{tuning.field / 2};
    float heading = 0;
    bool thrusting = false;
    int deadFor = 0; ///< Steps; 0 while the ship flies.
    int shieldFor = tuning.shieldSteps;
    int tripleFor = 0;
    int fireIn = 0;
    int hyperspaceIn = 0;
    int lives = tuning.lives;
    int score = 0;
    int shots = 0;
    int hits = 0;

    /// The shortest way from one point to another, which on a torus may cross an edge.
    Vec2 between(Vec2 from, Vec2 to) const;

    /// A shot as it would leave the ship now.
    Body shotAlong(Vec2 way) const
    {
        return {ship.position + way * tuning.muzzle,
                way * tuning.shotSpeed + ship.velocity * tuning.shotDrift};
    }

    bool isValid() const;

    static void fields(auto &self, auto field)
    {
        field("random", self.random);
        field("walled", self.walled);
        field("step", self.step);
        field("wave", self.wave);
        field("calmFor", self.calmFor);
        field("things", self.things);
        field("ship", self.ship);
        field("heading", self.heading);
        field("thrusting", self.thrusting);
        field("deadFor", self.deadFor);
        field("shieldFor", self.shieldFor);
        field("tripleFor", self.tripleFor);
        field("fireIn", self.fireIn);
        field("hyperspaceIn", self.hyperspaceIn);
        field("lives", self.lives);
        field("score", self.score);
        field("shots", self.shots);
        field("hits", self.hits);
    }
};

/// Calls `visit` with `position` and, on a torus, with each copy of it whose disc reaches into the
/// field.
void forEachImage(const State &state, Vec2 position, float radius, auto visit)
{
    const auto shift = [&](float at, float size) {
        return state.walled ? 0 : at < radius ? size : at > size - radius ? -size : 0;
    };
    const Vec2 across{shift(position.x, tuning.field.x), 0};
    const Vec2 down{0, shift(position.y, tuning.field.y)};
    visit(position);
    if (across.x != 0)
        visit(position + across);
    if (down.y != 0)
        visit(position + down);
    if (across.x != 0 && down.y != 0)
        visit(position + across + down);
}

} // namespace drift
