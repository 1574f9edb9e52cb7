#pragma once

#include <array>

namespace spells {

/// Most times are in strokes, each of State::paceMs, so that they follow the difficulty.
struct Tuning
{
    int stepMs = 5;
    int hearts = 5;
    int chapters = 5;
    int mostGhosts = 18;
    int mostSymbols = 12; ///< In one queue.
    int openingMs = 3000; ///< Before a stage's first wave, to read its idea.
    int betweenWavesMs = 700;
    int heraldMs = 1400; ///< From a boss's name to its coming.
    int bossFallMs = 2600;
    int fadeMs = 450;
    std::array<float, 3> paceOfDifficulty{1.8F, 1, 0.82F};
    float paceAfterLesson = 1.3F; ///< For the wave that follows a harmless one.

    float reactionStrokes = 1.7F; ///< Allowed for reading a new crowd.
    float leastStrokes = 3.4F;    ///< Before the first arrival.
    float apartStrokes = 0.3F;    ///< The least between two arrivals.
    int entranceMs = 110;         ///< From one ghost's appearing to the next's.
    float waitStrokes = 3.5F;     ///< How far off the ghosts of a lesson wait.
    float crowdRadians = 2.4F; ///< From one ghost to the next: the golden angle keeps them apart.
    float pairRadians = 0.55F; ///< Between lovers, and from a twin to each of its halves.

    int recoilMs = 550; ///< After a wrong symbol, and again for each in the daze.
    int dazeMs = 7000;  ///< How long a wrong symbol counts towards the next one's recoil.
    int mostDaze = 4;
    int graceMs = 400;         ///< For a stroke that was under way when its symbol went.
    float shockStrokes = 0.8F; ///< How far all ghosts fall back when one has struck.

    int offerMs = 7000;   ///< How long lightning, or a heart, is there to be taken.
    int blastSymbols = 2; ///< Struck off by lightning or a pumpkin.
    int pointsPerHit = 10;
    int mostCombo = 29;
    int closeMs = 1200; ///< A ghost banished with less time left is a close call,
    int closeHits = 3;  ///< which, like a spared fairy, is worth so many hits.

    float impStrokes = 3.6F;
    float bruteStrokes = 0.3F; ///< How far a hit drives it back.
    float halfStrokes = 3;     ///< The least time that the halves of a twin leave.
    float shieldStrokes = 2;
    float openStrokes = 3;
    float jesterStrokes = 2.8F;
    float swoonStrokes = 2.6F;
    float fairyStrokes = 4.5F; ///< For the first of a wave, and half as much more for each other.
    float peekStrokes = 2;     ///< And half a stroke for each symbol.
    float hexStrokes = 5.5F;
    int pairMs = 600;         ///< Between the halves of a pair,
    int patientPairMs = 2600; ///< or with a mouse, or on the easiest difficulty.

    int wavesPerScene = 5;  ///< In endless play, with the boss.
    int firstPaceMs = 1350; ///< There, it falls from this
    int lastPaceMs = 510;   ///< towards this,
    int halfwayWave = 7;    ///< and is halfway by then.
};
inline constexpr Tuning tuning;

} // namespace spells
