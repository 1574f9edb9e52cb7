#pragma once

#include "games/blaster/rules/rules.h"

namespace blaster {

/// The bot's input for the next step. It looks about ten times a second, as a person might.
Input botInput(const Rules &rules, int seat = 0);

} // namespace blaster
