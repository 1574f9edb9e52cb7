#pragma once

#include "core/boundary.h"
#include "core/random.h"

#include <vector>

namespace drift {

/// Lengths are in units, speeds in units a second and times in steps.
struct Tuning
{
    int stepsPerSecond = 120;
    Vec2 field{900, 560};
    float restitution = 0.7F; ///< Of the ship, off a wall. All else bounces without loss.

    float shipRadius = 11;
    float turnDegreesPerSecond = 300;
    float thrust = 300; ///< Units a second, each second.
    float dragPerSecond = 0.35F;
    float mostSpeed = 400;
    float thrustFromStick = 0.55F;
    int lives = 3;
    int mostLives = 9;
    int pointsPerLife = 10'000;
    int respawnSteps = 150;
    int shieldSteps = 360;
    float safeRadius = 70; ///< A new ship's shield lasts until nothing is this near.
    int hyperspaceRestSteps = 120;
    float hyperspaceRisk = 0.125F;

    int fireSteps = 24;
    float shotSpeed = 520;
    int shotSteps = 115;
    float hostileShotSpeed = 210;
    int hostileShotSteps = 260;

    int mostRocks = 11; ///< At the start of a wave.
    int betweenWavesSteps = 180;
    int saucerEverySteps = 18 * 120;
    int saucerSteps = 10 * 120;
    int saucerFireSteps = 150;
    float pickupChance = 0.045F;
    int pickupSteps = 10 * 120;
    int powerSteps = 9 * 120;
};
inline constexpr Tuning tuning;

inline constexpr float StepSeconds = 1.0F / tuning.stepsPerSecond;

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
        Life
    };

    Kind kind = Boulder;
    Body body;
    int age = 0;
    int look = 0; ///< Seeds a rock's outline and spin.
    bool gone = false;

    bool isRock() const { return kind <= Pebble; }
    bool isSaucer() const { return kind == Saucer || kind == SmallSaucer; }
    bool isPickup() const { return kind >= TripleFire; }
    bool isDanger() const { return kind <= SmallSaucer || kind == HostileShot; }
    float radius() const;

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
        return {ship.position + way * 14, way * tuning.shotSpeed + ship.velocity / 2};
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

struct Event
{
    enum Type : std::uint8_t {
        Fired,
        SaucerFired,
        Burst,
        Crashed,
        Jumped,
        Collected,
        NewWave,
        SaucerCame
    };

    Type type;
    Vec2 position;
    float radius = 0;
    int points = 0;                    ///< For a burst.
    Thing::Kind kind = Thing::Boulder; ///< Of what was collected.
};

} // namespace drift
