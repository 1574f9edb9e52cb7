#pragma once

#include "core/player.h"
#include "games/spells/rules/rules.h"

namespace spells {

/// How long a stroke takes, once the last one has been seen to land.
inline constexpr int BotStrokeMs = 550;

/// The strokes that the bot finishes in the next step, about the origin: none, one, or two for a
/// pair. It draws as unsteadily as a finger, and what it meant counts for nothing: each must be
/// read. A pinch is no stroke, and is empty.
std::vector<std::vector<Vec2>> botStrokes(Sight<Rules> sight);

/// What those strokes are read as.
Input botInput(Sight<Rules> sight, int seat = 0);
std::vector<BlindPattern> blindPatterns(const Rules &);

} // namespace spells
