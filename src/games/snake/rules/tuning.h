#pragma once

namespace snake {

struct Tuning
{
    int stepMs = 5;
    int slowMs = 500; ///< Each of these is the time from one move to the next.
    int normalMs = 200;
    int fastMs = 120;
    int risingFromMs = 240;
    int risingToMs = 80;
    int risingPerFoodMs = 4;
    int rushFromMs = 210;
    int rushToMs = 70;
    int rushPerFoodMs = 2;
    int gracePercent = 50; ///< Of a move, for which a snake hesitates before it crashes.
    int shortest = 3;      ///< In cells.
    int startRoom = 3;     ///< Free cells each way from the new snake, if the board has them.
    int hearts = 3;        ///< In every stage. Free play has one.
    int mostQueuedTurns = 3;
    int foodPoints = 1;
    int fruitAttempts = 8; ///< At cells that the course names, before any free one will do.
    int foodsPerBonus = 5;
    int bonusMoves = 45;      ///< How long the bonus fruit stays.
    int bonusPoints = 9;      ///< When it appears; it falls to 1 as the time runs out.
    int streakSlackMoves = 6; ///< Beyond the shortest way, in which a fruit keeps a streak.
    int mostMultiplier = 5;   ///< A fruit's points are multiplied by the streak, up to this.
    int mousePoints = 2;
    int cratePoints = 3;
    int poisonCells = 3;     ///< That a toadstool takes off the tail.
    int poisonPoints = 5;    ///< That it takes off the score.
    int mostPoison = 14;     ///< Toadstools on the board, after which no more are sown.
    int returnMoves = 6;     ///< Until a smashed crate or a sated ghost is back.
    int warningMoves = 10;   ///< For which an act shows a danger before it is there.
    int mouseWarySteps = 4;  ///< It runs from a head that is this near.
    int mouseStamina = 5;    ///< Steps that it runs before it has to rest.
    int mouseRest = 3;       ///< Steps that it then misses.
    int rivalLongest = 14;   ///< In cells.
    int rivalAwayMoves = 40; ///< After it has been trapped.
    int rivalPoints = 10;    ///< For trapping it.
    int huntEveryMoves = 64; ///< The Old Serpent races, and then hunts for the last of these.
    int huntMoves = 26;
    int huntLead = 4;          ///< The cells ahead of the snake at which it aims.
    float dimmestLight = 2.6F; ///< In cells from the head, as are the next three.
    float brightestLight = 6.5F;
    float lampLight = 3.2F;
    float glimmer = 0.8F;
    float glint = 0.8F;  ///< How well a danger shows in the dark, from 0 to 1.
    int lightMoves = 30; ///< In which a meal's light fades.

    // The time that each takes over a step, in ticks.
    int moveTicks = 1000;
    int mouseTicks = 1300;
    int sawTicks = 2000;
    int ghostTicks = 2800;
    int spikeTicks = 8000; ///< Up for so long, then down for as long.
};
inline constexpr Tuning tuning;

} // namespace snake
