#pragma once

#include "core/vec2.h"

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
    float thrustWithinRadians = 0.7F; ///< Of the stick, or it would first fly off the wrong way.
    int lives = 3;
    int mostLives = 9;
    int pointsPerLife = 10'000;
    int respawnSteps = 150;
    int respawnAttempts = 30;
    int shieldSteps = 360;
    float safeRadius = 70; ///< A new ship's shield lasts until nothing is this near.
    int hyperspaceRestSteps = 120;
    float hyperspaceRisk = 0.125F;

    int fireSteps = 24;
    int quickFireSteps = 8; ///< For a finger that taps, instead of holding.
    float tripleRadians = 0.14F;
    float muzzle = 14;
    float shotDrift = 0.5F; ///< The share of the ship's velocity that a shot keeps.
    float shotSpeed = 520;
    int shotSteps = 115;
    float hostileShotSpeed = 210;
    int hostileShotSteps = 260;

    float margin = 50;       ///< Nothing is put nearer to an edge.
    float entryRadius = 220; ///< Nothing comes in nearer to the ship.
    int extraRocks = 3;      ///< Over the wave's number.
    int mostRocks = 11;      ///< At the start of a wave.
    float leastRockSpeed = 22;
    float mostRockSpeed = 40;
    float hastePerWave = 4;
    float mostHaste = 45;
    float splitSpeedKept = 0.6F;
    float leastSplitSpeed = 35;
    float mostSplitSpeed = 75;
    float splitHaste = 30; ///< For each size smaller.
    int betweenWavesSteps = 180;
    int firstSaucerWave = 2;
    float smallSaucerChancePerWave = 0.12F;
    float saucerMargin = 20;
    float saucerSpeed = 85;
    float saucerSwerve = 60;
    float saucerErrorRadians = 0.9F;
    float smallSaucerErrorRadians = 0.15F;
    int saucerEverySteps = 18 * 120;
    int saucerSteps = 10 * 120;
    int saucerFireSteps = 150;
    float pickupChance = 0.045F;
    float lifeChance = 0.12F;
    float tripleChance = 0.6F; ///< If it is not a life.
    float leastPickupSpeed = 10;
    float mostPickupSpeed = 25;
    int pickupSteps = 10 * 120;
    int powerSteps = 9 * 120;
};
inline constexpr Tuning tuning;

inline constexpr float StepSeconds = 1.0F / tuning.stepsPerSecond;

} // namespace drift
