#pragma once

#include "core/vec2.h"

namespace drift {

/// Lengths are in units, speeds in units a second and times in steps.
struct Tuning
{
    int stepsPerSecond = 120;
    Vec2 field{900, 560};
    float restitution = 0.7F; ///< Of the ship, off a wall. All else bounces without loss.

    float shipRadius = 13;
    float turnDegreesPerSecond = 300;
    float stickDegreesPerSecond = 600;
    float thrust = 340; ///< Units a second, each second.
    float dragPerSecond = 0.22F;
    float mostSpeed = 400;
    float thrustFromStick = 0.8F;
    float thrustWithinRadians = 0.7F; ///< Of the stick, or it would first fly off the wrong way.
    int lives = 3;
    int mostLives = 9;
    int pointsPerLife = 10'000; ///< Before the combo multiplies them.
    int respawnSteps = 150;
    int respawnAttempts = 30;
    int shieldSteps = 360;
    float safeRadius = 70; ///< A new ship's shield lasts until nothing is this near.
    int hyperspaceRestSteps = 120;
    int hyperspaceChargeSteps = 8 * 120;
    int hyperspaceShieldSteps = 60; ///< After a jump on a full charge.
    float hyperspaceRisk = 0.125F;  ///< Of any other jump.

    float wellDepth = 270;  ///< How far above its surface a planet pulls.
    float crashSpeed = 165; ///< Into a planet. A slower ship rebounds.
    float swellPerSecond = 2.6F;
    float padHalfWidth = 46;
    float cushionRadius = 120;  ///< About a pad...
    float cushionShare = 0.25F; ///< ...only this much of the pull is felt.
    float landingSpeed = 90;
    float featherSpeed = 48;
    float featherHalfWidth = 26;
    int perchSteps = 60; ///< Before thrust can lift a ship that has landed.
    float launchSpeed = 190;
    float orbitDepth = 150; ///< A lap counts within this height.
    float hookRadius = 64;
    float tether = 78;
    float cargoMass = 0.45F; ///< The ship's is 1.
    float dockRadius = 58;
    float crystalReach = 85;
    float crystalPull = 900;

    float fastSpeed = 150; ///< From here on shots are hot, and all feeds the combo more.
    int mostCombo = 8;
    float slowCharge = 0.12F; ///< A charge of 1 is one step of the combo.
    float fastCharge = 0.35F;
    float slowDrainPerSecond = 0.22F;
    float fastDrainPerSecond = 0.04F;
    int aimedCombo = 5;       ///< From here on...
    float missCharge = 0.06F; ///< ...each shot that hits nothing costs this much.
    float grazeGap = 30;
    float grazeSpeed = 110;
    float slingGap = 60;
    int slingRestSteps = 240;
    int grazePoints = 50;
    int slingPoints = 100;
    int taskPoints = 150;
    int featherPoints = 250;
    int flawlessPoints = 500; ///< Times the wave, times the waves in a row without a loss.
    int pointsPerSecondLeft = 20;

    float loiterRadius = 80;  ///< A ship that stays within this...
    int loiterSteps = 540;    ///< ...for this long draws a strike...
    int strikeSteps = 240;    ///< ...which lands this much later.
    float rutRadians = 0.25F; ///< Thrust within this of one heading...
    int rutSteps = 270;       ///< ...for this long ends the combo, and draws a strike ahead.
    int fuseSteps = 50;
    int arrivalSteps = 90;
    float novaRadius = 280;
    int armour = 5; ///< Cold shots; a hot one is enough.
    int hotDamage = 2;
    float hulkPush = 34;
    float magnetPull = 75;
    float magnetSpeed = 125;
    float minePull = 150;
    float mineSpeed = 150;
    float fastestRock = 240;
    float cometSpeed = 430;
    float cometWarningSeconds = 1.2F;
    int cometSteps = 480;
    int turretFireSteps = 230;
    float turretRange = 430;
    float missileTurnPerSecond = 5;
    int crowd = 60; ///< Nothing more is rained on a field with this many things.
    int litterSteps = 100;
    int leftovers = 2; ///< The work that a field may still hold when the next task begins.
    int briefingSteps = 480;

    int windUpSteps = 190; ///< A boss's warning.
    int stunSteps = 330;
    float lungeSpeed = 390;
    float plateOrbit = 136;
    float tailGap = 20;
    int phaseHealth = 40;
    float bossPull = 120;

    int fireSteps = 24;
    int quickFireSteps = 8; ///< For a finger that taps, instead of holding.
    float tripleRadians = 0.14F;
    float muzzle = 18;
    float shotDrift = 0.5F; ///< The share of the ship's velocity that a shot keeps.
    float shotSpeed = 520;
    int shotSteps = 115;
    float hostileShotSpeed = 210;
    int hostileShotSteps = 260;

    float margin = 50;       ///< Nothing is put nearer to an edge.
    float entryRadius = 220; ///< Nothing comes in nearer to the ship.
    float splitSpeedKept = 0.6F;
    float leastSplitSpeed = 35;
    float mostSplitSpeed = 75;
    float splitHaste = 30; ///< For each size smaller.
    int betweenWavesSteps = 180;
    float saucerSpeed = 85;
    float sniperSpeed = 110;
    float sniperRange = 170;
    float saucerSwerve = 60;
    float saucerErrorRadians = 0.9F;
    float smallSaucerErrorRadians = 0.15F;
    int saucerSteps = 10 * 120;
    int saucerFireSteps = 150;
    float pickupChance = 0.045F;
    float saucerPickupChance = 0.35F;
    float lifeChance = 0.06F;
    float leastPickupSpeed = 10;
    float mostPickupSpeed = 25;
    int pickupSteps = 10 * 120;
    int powerSteps = 9 * 120;
};
inline constexpr Tuning tuning;

inline constexpr float StepSeconds = 1.0F / tuning.stepsPerSecond;

} // namespace drift
