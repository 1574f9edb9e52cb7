#pragma once

#include <array>

namespace spells {

struct Tuning
{
    int stepMs = 5;
    int hearts = 5;
    int chapters = 5;
    int wavesPerChapter = 7;     ///< Before the boss.
    int wavesPerScene = 5;       ///< In endless play, with the boss.
    int firstStrokeMs = 1700;    ///< Allowed for each stroke in the first chapter,
    int lastStrokeMs = 1000;     ///< and at the very least.
    int hastePerChapterMs = 150; ///< Taken off that for each later chapter,
    int hastePerWaveMs = 25;     ///< or for each wave of endless play.
    int reactionMs = 1800;       ///< Allowed on top, at the start of each wave.
    int longestWalkMs = 9000;
    int walkPerSymbolMs = 400; ///< On top of the longest walk.
    int impWalkMs = 3800;
    int betweenWavesMs = 700;
    int fadeMs = 450;
    int offerMs = 7000; ///< How long lightning, or a heart, is there to be taken.
    int lightningSymbols = 2;
    int pointsPerHit = 10;
    int mostCombo = 20;
    int mostGhosts = 18;

    int mostInCrowd = 8;
    int growthPeriod = 2;       ///< A crowd gains a ghost every so many waves, and as many scenes.
    int allKindsAfterWave = 20; ///< In endless play.
    float wispChance = 0.4F;
    int mostTwins = 3;
    float twinRadians = 0.3F;  ///< How far to each side the halves of a twin start.
    float crowdRadians = 2.4F; ///< From one ghost to the next: the golden angle keeps them apart.
    int mostEarlySymbols = 2;
    int earlyWaves = 2;
    int mostSymbols = 3;
    int leastBruteSymbols = 4;
    int mostBruteSymbols = 5;
    int lightningCrowd = 4;      ///< The smallest that brings lightning,
    int lightningEveryWaves = 3; ///< and how often.
    float heartChance = 0.35F;

    std::array<int, 5> bossReturns{2, 3, 3, 4, 4}; ///< By scene.
    std::array<int, 5> bossSymbols{4, 5, 6, 6, 7};
    float bossRadians = 0.7F; ///< To either side of straight above.

    int lessonWalkMs = 2500;
    std::array<float, 2> lessonRadians{-0.5F, 3.64F}; ///< Of a lone ghost, by turns.
    std::array<float, 3> stormRadians{-2.8F, -1.57F,
                                      -0.34F}; ///< Of those that lightning is taught on.
    int stormSymbols = 2;
    float lessonDistance = 0.62F; ///< Where the ghosts of a lesson wait.
};
inline constexpr Tuning tuning;

} // namespace spells
