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
    int leastFedSnakes = 7; ///< The smallest arena grows food for this many.
    float foodMargin = 40;  ///< From the wall.
    int mostFoodValue = 5;
    int remainsPercent = 80; ///< Of a dead snake's mass, left along its body.
    int segmentsPerRemnant = 2;
    int leastRemnantValue = 2;
    int droppedFoodSteps = 45 * 60; ///< How long the remains last.

    int keptPercent = 33; ///< Of its mass, by a snake that comes back in a match or a stage.

    int pelletsPerPower = 70; ///< One in this many of those that grow is a power-up.
    int magnetSteps = 10 * 60;
    int turboSteps = 7 * 60;
    int ghostSteps = 7 * 60;
    int fangSteps = 12 * 60;
    float magnetReach = 105;  ///< In place of mouthReach.
    int frenzySteps = 3 * 60; ///< Of the magnet that a kill earns, for the remains.
    int bitePercent = 30;     ///< Of the mass of a snake that is bitten, which is spilled.
    int mostBitten = 60;      ///< Mass, unless it is a giant.
    int mostSpilledPieces = 60;
    float spillRadius = 90;
    int escapeSteps = 90; ///< Of the ghost that follows a bite.

    int feastSteps = 30 * 60; ///< From one to the next.
    int feastCallSteps = 7 * 60;
    int feastServingSteps = 5 * 60;
    int stepsPerHelping = 5;
    float feastRadius = 170;

    int ringClosings = 4;
    float ringRest = 0.35F; ///< The share of each closing's time for which the ring stands still.
    float leastRingRadius = 70;

    float ventDuty = 0.3F; ///< The share of its period for which a vent erupts.
    int ventWarningSteps = 80;
    float currentEdge = 50; ///< Over which a current fades out.
    float whirlPull = 0.3F; ///< Inwards, as a share of its speed.
    float gateRadius = 85;
    int gateTurboSteps = 90;
    float treasureReach = 48;
    float zoneRadius = 160; ///< Of a place to hold or to coil round.
    int holdSteps = 6 * 60;
    float checkpointRadius = 120;
    float guardRadius = 175;
    int lungePeriod = 6 * 60; ///< A giant's, in steps. It ends with a warning and then the lunge.
    int lungeWarningSteps = 50;
    int lungeSteps = 60;
    int entranceSteps = 4 * 60; ///< From a stage's start until its giant breaks out of the ground.
    int tremorSteps = 80;       ///< For which the place is shown first.
    int stillTremorSteps = 25;  ///< At the end, when it no longer follows the player.
    float entranceAhead = 240;
    float entranceAside = 200;
    int reelSteps = 40; ///< For which a giant backs off after it has bitten.
    float geyserRadius = 90;
    int wonSteps = 100; ///< From a stage's last task to the result.

    int nemesisRank = 3; ///< It comes for a player who is at least this high.
    int nemesisRestSteps = 15 * 60;
    int nemesisMass = 250;
    float nemesisPace = 1.15F;
    float nemesisLungePace = 2;
    int nemesisLungeSteps = 45;
    int lungesPerVisit = 4;
    int prowlSteps = 2 * 60; ///< At least, before each lunge.
    int leastRearingSteps = 12;
    float ambushGap = 190;    ///< From the player's path.
    float firstGrace = 0.6F;  ///< Seconds, divided by the number of the visit,
    float leastGrace = 0.13F; ///< and then added to these.
    float escapeRoom = 90;  ///< Beyond what the player needs to turn. With less, it does not lunge.
    float duelRadius = 650; ///< Round the player: bots leave it while a nemesis threatens.
    int prizePerVisit = 200;
    int mostSpareLives = 3;

    /// Against hiding in one's own coils in endless play: turns one way that make a person dizzy.
    float dizzyTurns = 1.3F;
    float spinKept = 0.998F; ///< From each step to the next.
    int stepsPerDizzyMass = 6;

    int shieldSteps = 2 * 60;
    int respawnSteps = 2 * 60;
    int botRespawnSteps = 6;
    int lostSteps = 40; ///< From a death to the result, so that the player sees what they hit.
    int spawnAttempts = 40;
    float clearRadius = 260;  ///< Round a newborn's head.
    int straightSegments = 8; ///< Of a newborn; the rest curl.
    float curlRadius = 110;

    int preyBounty = 10;   ///< Points in a party, for a bot that does not contend.
    int rivalBounty = 30;  ///< To a person, for a snake that does.
    int massPerBounty = 3; ///< Of the victim, for each further point.
    int mostMassBounty = 70;
    int crownPercent = 50;   ///< Of the leader's lead, on top, so that no lead is safe.
    int botMassPercent = 60; ///< Of the longest person's: as large as a party's bots grow,
    int smallBotMass = 30;   ///< unless this is more.
    int ringLives = 3;
    int mostDizzySteps = 4 * 60; ///< Then a person in a party's ring loses a life.
    float mostRingTurns = 1.5F;  ///< Of its spin, so that going straight soon cures it.
    int lingerSteps = 150;       ///< From the crash that decides it to the results.
    float leastSteer = 0.05F;    ///< Radians: more than a heading loses on its way to a server.

    int snakes = 50;
    Mix easy{45, 0};
    Mix normal{60, 15};
    Mix hard{35, 55};
    int mostHeadStart = 350;     ///< Of a bot, in endless play.
    int stepsPerBirthMass = 180; ///< Bots come back heavier as endless play goes on.
    int endlessSnakes = 34; ///< With one life there is more room: the arena is that of a match.
    float leastArenaRadius = 800;
    /// The arena's radius is this times the root of the number of snakes.
    float radiusPerRootSnake = 300;
    int matchSteps = 180 * 60;
    int teamSnakes = 20; ///< In all, in Teams on one device.
    int ringSnakes = 30;
    int ringSeconds = 120;
    int skins = 8;
};
inline constexpr Tuning tuning;

inline constexpr float StepSeconds = 1.0F / tuning.stepsPerSecond;

} // namespace arena
