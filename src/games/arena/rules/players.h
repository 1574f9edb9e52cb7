#pragma once

#include "core/player.h"
#include "games/arena/rules/rules.h"

namespace arena {

/// What sets bots of one skill apart. The greedy cross the arena for a feast and boost for food,
/// the timid shy from larger snakes, and the vengeful stalk the snake that last killed them.
enum class Temper { Greedy, Timid, Vengeful, Count };

constexpr Temper temperOf(int index)
{
    return Temper(index % int(Temper::Count));
}

/// Against its Snake::killer.
inline bool bearsGrudge(const Snake &snake, int index)
{
    return temperOf(index) == Temper::Vengeful && snake.killer >= 0
        && (snake.driver == Driver::Forager || snake.driver == Driver::Hunter);
}

/// What a bot of that level does with a snake in the next step. It keeps no memory of its own.
///
/// A wanderer roams, and avoids the wall and hazards. A forager also seeks food and dodges. A
/// hunter sees further, reacts sooner, boosts for remains, cuts off rivals and circles small ones.
Command think(const World &world, int index, Driver level);

/// A good player's input, for the snake as it is now in a `world` that may be older.
Input botInput(const World &world, int index, const Snake &snake);
Input botInput(Sight<Rules> sight, int seat = 0);
std::vector<BlindPattern> blindPatterns(const Rules &);

/// Fills in the command of every snake that no person drives.
void driveBots(const World &world, std::span<Command> commands);

/// `count` drivers, of whom the given percentages are foragers and hunters.
std::vector<Driver> mixOfBots(int count, int foragers, int hunters);

} // namespace arena
