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
    int startRoom = 3; ///< Free cells each way from the new snake, if the board has them.
    int mostQueuedTurns = 3;
    int foodPoints = 1;
    int fruitAttempts = 8; ///< At cells that the course names, before any free one will do.
    int foodsPerBonus = 5;
    int bonusMoves = 45; ///< How long the bonus fruit stays.
    int bonusPoints = 9; ///< When it appears; it falls to 1 as the time runs out.
};
inline constexpr Tuning tuning;

} // namespace snake
