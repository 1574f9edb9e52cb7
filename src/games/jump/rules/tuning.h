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
    float flightHeight = 170;
    float blockHeight = 76;
    float footRadius = 15;   ///< Landing this far past an edge topples; further is a clean miss.
    float centreRadius = 15; ///< Of the spot that counts as the centre.
    int mostCentrePoints = 32;

    int hardestAtScore = 250;
    float firstHalfSize = 70; ///< From a block's centre to its edge.
    float leastHalfSize = 38;
    float leastGap = 55; ///< Between the edges of two blocks.
    float firstGapSpread = 90;
    float lastGapSpread = 250;

    float specialChance = 0.14F;
    int bonusWaitMs = 1500;
    int sprintMs = 60'000;
    int blocksKept = 10; ///< Enough that the oldest has left the tallest screen.
};
inline constexpr Tuning tuning;

} // namespace jump
