#pragma once

namespace arena {

/// Lengths are in units, and mass in points of food.
struct Tuning
{
    int stepsPerSecond = 60;
    float speed = 170; ///< Units a second.
    float boostFactor = 1.8F;
    float turnDegreesPerSecond =
        500;           ///< For the thinnest snake; less in proportion as it thickens.
    float spacing = 8; ///< Between the segments of a body.
    float leastRadius = 12;
    float mostRadius = 44;
    int mostSegments = 700;

    int startMass = 10; ///< A snake can boost until it is back to this.
    int stepsPerShedMass = 9;
    float mouthReach = 26; ///< Beyond the head's edge: food this near is drawn in.
    int mostFoodValue = 5;
    int droppedFoodSteps = 45 * 60; ///< How long the remains of a snake last.

    int shieldSteps = 2 * 60;
    int respawnSteps = 2 * 60;
    int botRespawnSteps = 6;
    float clearRadius = 260; ///< Round a newborn's head.
    float radiusPerRootSnake =
        300; ///< The arena's radius is this times the root of the number of snakes.
    int matchSteps = 180 * 60;
    int skins = 8;
};
inline constexpr Tuning tuning;

inline constexpr float StepSeconds = 1.0F / tuning.stepsPerSecond;

} // namespace arena
