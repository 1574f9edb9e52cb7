#pragma once

namespace jump {

/// Lengths are in units along the ground.
struct Tuning
{
    int stepMs = 5;
    float unitsPerSecond = 300; ///< Of distance, for the time held.
    int longestChargeMs = 3000;
    int longestTapMs = 180; ///< At a fork, a hold this short turns the figure round.
    int flightMs = 500;
    int slideMs = 380;
    int fallMs = 1100;
    int cheerMs = 1900;
    float footRadius = 15;   ///< Landing this far past an edge topples; further is a clean miss.
    float centreRadius = 15; ///< Of the spot that counts as the centre.
    float gemRadius = 14;
    int landingPoints = 1;
    int pointsPerCentre = 2; ///< For each in a row.
    int mostCentrePoints = 32;
    int gemPoints = 15;

    float springFactor = 1.75F; ///< Of the distance, for a jump from a spring.
    float windDrift = 22;       ///< Of a jump, for each step of the wind's force.
    float leastWindyJump = 50;  ///< A shorter hop catches less of the wind.
    float shrunkShare = 0.55F;  ///< Of its size, that a shrinking block ends with.
    float solidShare = 0.62F;   ///< Of its period, that a blinking block is there.
    int longestLeadMs = 7000;   ///< Over the surge, which is also the head start.
    int surgeWarnings = 3;      ///< One for each of the last seconds of the lead.
    float missileRange = 230;   ///< To each side of the jump.
    float missileRadius = 50;   ///< It strikes a figure that crosses its lane this near to it.

    int blocksPerWorld = 15;   ///< From here down, endless play.
    int halfHardAtBlock = 130; ///< Hardness rises from 0 towards 1 without ever stopping.
    float firstHalfSize = 70;  ///< From a block's centre to its edge.
    float leastHalfSize = 16;
    float leastGemHalfSize = 40;
    float leastGap = 40; ///< Between the edges of two blocks.
    float gapBand = 85;  ///< From a near gap to a middling one, and from that to a far one.
    float firstTwistChance = 0.5F;
    float gemChance = 0.22F;
    float specialChance = 0.2F; ///< For a block without a twist.
    int firstSpecialAfter = 3;  ///< Blocks.

    int pondBonus = 5;
    int cubeBonus = 10;
    int potBonus = 15;
    int playerBonus = 30;
    int bonusWaitMs = 1500;
    int sprintSeconds = 60;
    int blocksKept = 10; ///< Enough that the oldest has left the tallest screen.
};
inline constexpr Tuning tuning;

} // namespace jump
