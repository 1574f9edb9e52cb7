#pragma once

#include "core/vec2.h"

namespace blaster {

/// The player's side of the numbers; the enemies' are in kinds.cpp.
struct Tuning
{
    int stepsPerSecond = 120;
    Vec2 field{1000, 600};

    float playerSize = 10;
    float playerSpeed = 144; ///< Units a second.
    float speedPerUpgrade = 14;
    int playerAttack = 20;
    int lives = 3;
    float safeSeconds = 2; ///< After a hit.
    float shockRadius =
        90; ///< A hit clears small units this near, so that one mistake costs one life.

    float fireSeconds = 0.23F;
    float fireFactorPerUpgrade = 0.86F;
    float spreadDegrees = 5;
    float pairSpread =
        0.3F; ///< Two barrels fire nearly side by side, so that nothing slips between.
    float barrelGap = 7;
    int autoAimSteps = 4;
    float poorTargetFactor = 4; ///< How much further off Auto-aim takes a shot or a shield to be.
    float bulletSize = 10;
    int bulletHitPoints = 10; ///< And as many more for each upgrade of piercing.
    int bulletAttack = 10;
    float bulletSpeed = 360;

    int bombs = 1;
    int bombAttack = 150;

    float flashSeconds = 0.06F;
    float firstFireSeconds = 1; ///< Of an enemy, after it appears.
    float dodgeLookSeconds = 0.05F;
    float dodgeSeconds = 0.2F;
    float dodgeSpeedFactor = 2.2F;
    float dodgeBerth = 1.5F; ///< In its own sizes.
    float splitGap = 8;
    float ringRadius = 190; ///< Also how far from the player a random place must be.
    float lineSpacing = 34;
    float leastWarningSeconds = 0.6F;
    float mostWarningSeconds = 1.2F;
    float wonSeconds = 1.5F;  ///< From the end to the result: for the last coins to fly in,
    float lostSeconds = 0.7F; ///< or the last burst to be seen.

    int leastPointsToDrop = 10; ///< Or a swarm would bury the field in gems.
    int bossDrops = 30;
    float leastTossSpeed = 30;
    float mostTossSpeed = 70;
    float mostBossTossSpeed = 260;
    float pickupSpeedKept = 0.98F; ///< In each step.
    float pickupRadius = 6;
    float magnetSpeed = 320;
    float finalMagnetSpeed = 900;
    float pickupSeconds = 7;
    float magnetRadius = 70;
    float coinChance = 0.4F;
    int prize = 10; ///< Coins, for winning a level.
    int prizePerLevel = 5;
    int mostMultiplier = 99;

    // Endless play.
    float waveSeconds = 9;
    int wavesPerBomb = 6;
    int wavesPerRate = 3; ///< The gun keeps up with the waves,
    int wavesPerBarrel = 4;
    int mostGunGrowth = 4; ///< up to this many upgrades of each.
    int extraReds = 3;     ///< Over the wave's number.
    int mostReds = 40;
    int wavesPerLine = 4;
    int wavesPerGuest = 3;
    int mostGuests = 12;
    int wavesPerBurst = 2;
    int burstSize = 8;
    int wavesPerSwarm = 3;
    int gnatsPerSquaredWave = 3;
    int mostGnats = 1200;
    int wavesPerBoss = 10;
    std::size_t mostUnits = 2500; ///< Past this, endless play adds no more.
};
inline constexpr Tuning tuning;

inline constexpr float StepSeconds = 1.0F / tuning.stepsPerSecond;
constexpr int stepsIn(float seconds)
{
    return int(seconds * tuning.stepsPerSecond);
}

} // namespace blaster
