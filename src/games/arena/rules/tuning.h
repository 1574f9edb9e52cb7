#pragma once

namespace arena {

/// Percentages of the bots; the rest wander.
struct Mix
{
    int foragers = 0;
    int hunters = 0;
};

/// Lengths are in units, and mass in points of food.
struct Tuning
{
    int stepsPerSecond = 60;
    float speed = 170; ///< Units a second.
    float boostFactor = 1.8F;
    /// For the thinnest snake; less in proportion as it thickens.
    float turnDegreesPerSecond = 500;
    float spacing = 8; ///< Between the segments of a body.
    float leastRadius = 12;
    float radiusPerRootMass = 0.45F;
    float mostRadius = 44;
    int leastSegments = 6;
    float segmentGrowth = 1.5F; ///< Times the mass to the power of three quarters.
    int mostSegments = 700;
    float sight = 190;
    float sightPerRadius = 7.5F;

    int startMass = 10; ///< A snake can boost until it is back to this.
    int stepsPerShedMass = 9;
    float mouthReach = 26; ///< Beyond the head's edge: food this near is drawn in.
    int foodPerSnake = 28;
    float foodMargin = 40; ///< From the wall.
    int mostFoodValue = 5;
    int remainsPercent = 80; ///< Of a dead snake's mass, left along its body.
    int segmentsPerRemnant = 2;
    int leastRemnantValue = 2;
    int droppedFoodSteps = 45 * 60; ///< How long the remains last.

    int shieldSteps = 2 * 60;
    int respawnSteps = 2 * 60;
    int botRespawnSteps = 6;
    int lostSteps = 40; ///< From a death to the result, so that the player sees what they hit.
    int spawnAttempts = 40;
    float clearRadius = 260;  ///< Round a newborn's head.
    int straightSegments = 8; ///< Of a newborn; the rest curl.
    float curlRadius = 110;

    int snakes = 50;
    Mix easy{45, 0};
    Mix normal{60, 15};
    Mix hard{35, 55};
    int mostHeadStart = 350; ///< Of a bot, in endless play.
    float leastArenaRadius = 800;
    /// The arena's radius is this times the root of the number of snakes.
    float radiusPerRootSnake = 300;
    int matchSteps = 180 * 60;
    int skins = 8;
};
inline constexpr Tuning tuning;

inline constexpr float StepSeconds = 1.0F / tuning.stepsPerSecond;

} // namespace arena
