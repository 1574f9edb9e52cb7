#pragma once

#include "core/vec2.h"

namespace blaster {

/// Lengths are in units and speeds in units a second. The enemies' numbers are in kinds.cpp, and
/// those of ships and weapons in gear.h.
struct Tuning
{
    int stepsPerSecond = 120;
    Vec2 field{1000, 600};

    float playerSize = 12;  ///< What can be hit, which is less than is drawn.
    float playerBerth = 20; ///< From a wall: enough to show the whole ship.
    float speedPerUpgrade = 12;
    int lives = 3;
    float safeSeconds = 3;    ///< After a hit.
    float respawnBerth = 100; ///< The next ship starts this far from the edge.
    float shockRadius = 220;  ///< A hit clears this much, so that one mistake costs one life.
    int shockAttack = 40;

    float fireFactorPerUpgrade = 0.95F;
    float flankDegrees =
        5;               ///< Each upgrade of spread adds a pair of bullets this much further out,
    int flankAttack = 5; ///< which are weak.
    float barrelGap = 8;
    int autoAimSteps = 4;
    float poorTargetFactor = 4; ///< How much further off Auto-aim takes what it cannot hurt to be.
    float bulletSize = 12;
    int bulletHitPoints = 10; ///< And as many more for each enemy that it pierces.
    float bulletSpeed = 680;
    float bulletBend = 9; ///< A second: how much of a well's or a stream's drift a bullet gains.
    int seekSteps = 6;
    float seekDegrees = 16; ///< In that many steps.
    float weaponSeconds = 10;

    float droneOrbit = 52;
    float droneSpin = 4; ///< Radians a second.
    float droneSpeed = 300;
    float droneReach = 16;
    float droneFireSeconds = 0.3F;
    int droneAttack = 10;

    int bombs = 1;
    int bombAttack = 150;

    float flashSeconds = 0.06F;
    float firstFireSeconds = 1; ///< Of an enemy, after it appears.
    float weaveDegrees = 32;    ///< Keeps a swarm from closing into one dot.
    float weaveRange = 220;     ///< Nearer than this, it weaves less.
    float zigzagDegrees = 35;
    float dartShare = 0.45F; ///< Of its speed: what one that darts gains and loses by turns.
    float elbowRoom = 1.1F;  ///< In its sizes: from a chaser's middle to its neighbours' rims.
    float herdRoom = 0.3F;   ///< The same with no gun, where they must be herded into a blast.
    int elbowSteps = 4;      ///< It makes room this often,
    float mostElbow = 3;     ///< by this much for each neighbour,
    float mostBossElbow = 9; ///< and by this much for a boss.
    float cutSeconds = 1.1F; ///< The furthest that a cutter looks ahead.
    float dodgeLookSeconds = 0.05F;
    float dodgeSeconds = 0.2F;
    float dodgeSpeedFactor = 2.4F;
    float dodgeBerth = 1.3F; ///< In its own sizes.
    float splitGap = 12;
    float linkGap = 0.8F;   ///< Between the links of a tail, in their sizes.
    float podGap = 48;      ///< From its owner's rim to its middle.
    float podSpin = 0.7F;   ///< Radians a second.
    float shoveRange = 120; ///< From a boss's rim.
    float shoveRate = 3;    ///< A second: its speed, for each unit within that range.
    float pullRange = 700;
    float ringRadius = 220; ///< Also how far from the player a random place must be.
    float lineSpacing = 38;
    float cornerSpread = 55;
    float flockSpacing = 34; ///< Between neighbours in a flock or a wedge.
    float leastWarningSeconds = 0.7F;
    float mostWarningSeconds = 1.2F;
    float entranceSeconds = 2.6F; ///< A boss's warning.
    float reshapeSeconds = 2;     ///< Of safety, when the field changes with a boss's form.
    float bossWonSeconds = 3.2F;
    float wonSeconds = 1.5F;  ///< From the end to the result: for the last coins to fly in,
    float lostSeconds = 0.9F; ///< or the last burst to be seen.

    float strikeSeconds = 1.3F; ///< From its mark to its blast.
    float strikeSpacing = 125;
    float turnSmoothing = 0.015F; ///< In each step.
    float guessError = 40;        ///< A guess of the Watcher's this near is right,
    int guessesToStrike = 3;      ///< and it strikes after this many in a row.
    int stepsPerCourse = 12;      ///< It notes the moving stick this often,
    int lapCourses = 70;          ///< and compares this many notes with those of a lap ago.
    int shortestLap = 14;         ///< In notes.
    int longestLap = 130;
    float lapError = 0.17F; ///< The mean difference of the stick below which a route repeats.
    int barbs = 5;          ///< In the fence that it lays across such a route,
    float fenceLeadSeconds = 0.1F; ///< which closes this long before the ship is due.

    float wellSpeed = 190; ///< At its middle.
    float wellCore = 20;
    float streamSpeed = 105;
    float blinkWarningSeconds = 0.9F;

    float markerSeconds = 0.8F; ///< Between one gate or zone and the next.
    float markerBerth = 65;     ///< From walls and hazards.
    float gateHalfLength = 52;
    float gateReach = 14;
    float gateSpin = 0.5F; ///< Radians a second.
    float gateBlast = 175;
    int blastAttack = 60;
    int blastPointsFactor = 2;
    int zones = 3;
    float zoneRadius = 78;
    float leastZoneRadius = 45;
    float zoneSeconds = 4; ///< Once it is entered.
    float coreReach = 36;
    float coreDistance = 380;
    int corePoints = 50;
    float crateSeconds = 11;
    float crateEverySeconds = 15;
    float firstCrateSeconds = 6;
    float crateReach = 32;
    float beaconRadius = 28;
    int countdownSeconds = 5;

    int pointsPerDrop = 10; ///< Of lesser units only some drop, or gems would bury the field.
    int bossDrops = 30;
    float leastTossSpeed = 30;
    float mostTossSpeed = 90;
    float mostBossTossSpeed = 420;
    float pickupSpeedKept = 0.98F; ///< In each step.
    float pickupRadius = 8;
    float pickupReach = 18;
    float magnetSpeed = 460;
    float finalMagnetSpeed = 900;
    float magnetPerUpgrade = 16;
    float pickupSeconds = 5;
    int dropsPerCoin = 8;
    int prize = 40; ///< Coins, for winning a level.
    int prizePerLevel = 4;
    int mostMultiplier = 999;

    // Endless play.
    float waveSeconds = 9;
    int blitzSeconds = 120;
    int blitzHeadStart = 3; ///< Its waves grow this many times as fast.
    int pacifistGates = 4;
    int pacifistWavesPerRed = 2;
    int wavesPerBomb = 6;
    int wavesPerRate = 5; ///< The gun keeps up with the waves,
    int wavesPerBarrel = 10;
    int mostGunGrowth = 2; ///< up to this many upgrades of each.
    float hastePerWave = 0.018F;
    float mostHaste = 2.5F;
    int extraReds = 5; ///< Over the wave's number.
    int mostReds = 60;
    int leastFlock = 24;
    int leastZonesFlock = 8;
    int pacifistFlock = 14; ///< And two more each wave.
    int mostFlock = 30;
    int openingRush = 40; ///< More fodder, until the waves have grown:
    int rushLessPerWave = 4;
    int wavesPerGuest = 4;
    int mostGuests = 14;
    int wavesPerSweep = 2;
    int sweepSize = 9;
    int wavesPerSwarm = 3;
    int mostGnats = 1200;
    int wavesPerBoss = 10;
    int elbowPairs = 100'000; ///< Weighed in a step, at most: a vast crowd makes room less often.
    std::size_t mostUnits = 2500; ///< Past this, nothing adds more.
};
inline constexpr Tuning tuning;

inline constexpr float StepSeconds = 1.0F / tuning.stepsPerSecond;
constexpr int stepsIn(float seconds)
{
    return int(seconds * tuning.stepsPerSecond);
}
constexpr float secondsIn(int steps)
{
    return float(steps) * StepSeconds;
}

} // namespace blaster
