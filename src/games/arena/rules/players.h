#pragma once

#include "games/arena/rules/rules.h"

namespace arena {

/// What a bot of that skill does with a snake in the next step. It keeps no memory of its own.
///
/// A wanderer roams and avoids the wall. A forager also seeks food and dodges. A hunter sees
/// further, reacts sooner, boosts for a feast, cuts off rivals and circles small ones.
Command think(const World &world, int index, Driver skillLevel);

/// A hunter's command, as the input that would give it.
Input botInput(const World &world, int snake);
Input botInput(const Rules &rules, int seat = 0);

/// Fills in the command of every snake that no person drives.
void driveBots(const World &world, std::span<Command> commands);

/// `count` drivers, of whom the given percentages are foragers and hunters.
std::vector<Driver> mixOfBots(int count, int foragers, int hunters);

} // namespace arena
