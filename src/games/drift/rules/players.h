#pragma once

#include "core/input.h"
#include "games/drift/rules/state.h"

namespace drift {

/// The bot's input for the next step: it leads and shoots the nearest threat, and fetches pickups.
Input botInput(const State &state);

} // namespace drift
