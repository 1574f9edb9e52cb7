#pragma once

#include "core/player.h"
#include "games/drift/rules/rules.h"

namespace drift {

/// The bot's input for the next step. Each task gives it a velocity to aim for. It thrusts when it
/// is too far off that or must dodge, and otherwise turns to shoot.
Input botInput(Sight<Rules> sight, int seat = 0);
std::vector<BlindPattern> blindPatterns(const Rules &);

} // namespace drift
