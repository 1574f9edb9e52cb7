#pragma once

#include "games/drift/rules/rules.h"

namespace drift {

/// The bot's input for the next step: it leads and shoots the nearest threat, and fetches pickups.
Input botInput(const Rules &rules, int seat = 0);

} // namespace drift
