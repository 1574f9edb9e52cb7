#pragma once

#include "games/jump/rules/state.h"

namespace jump {

/// The course's blocks, with the gaps of this seed. Gaps that were equal stay so.
std::vector<Plan> variedBlocks(const Course &course, const Random &random);

/// Sets down the next block of the course as the target, and at a fork the other way's too.
void addBlock(State &state);

} // namespace jump
