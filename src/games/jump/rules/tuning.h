#pragma once

namespace jump {

/// Lengths are in units along the ground.
struct Tuning
{
    int stepMs = 5;
    float unitsPerSecond = 300; ///< Of distance, for the time held.
    int longestChargeMs = 3000;
    int flightMs = 500;
    int fallMs = 750;
    float footRadius = 15;   ///< Landing this far past an edge topples; further is a clean miss.
    float centreRadius = 15; ///< Of the spot that counts as the centre.
    int landingPoints = 1;
    int pointsPerCentre = 2; ///< For each in a row.
    int mostCentrePoints = 32;

    int hardestAtBlock = 60;
    float firstHalfSize = 70; ///< From a block's centre to its edge.
    float leastHalfSize = 38;
    float leastShrinkage =
        0.5F;            ///< Of a block, as a share of the most that the course has come to.
    float leastGap = 55; ///< Between the edges of two blocks.
    float firstGapSpread = 90;
    float lastGapSpread = 250;

    float specialChance = 0.14F;
    int firstSpecialAfter = 2; ///< Blocks.
    int pondBonus = 5;
    int cubeBonus = 10;
    int potBonus = 15;
    int playerBonus = 30;
    int bonusWaitMs = 1500;
    int sprintMs = 60'000;
    int blocksKept = 10; ///< Enough that the oldest has left the tallest screen.
};
inline constexpr Tuning tuning;

} // namespace jump
