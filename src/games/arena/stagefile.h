#pragma once

#include "games/arena/rules/state.h"
#include "round/stagereader.h"

namespace arena {

/// A stage's arena, for World::populated(). The player is snake 0, and wears `skin`.
State readStage(const StageReader &stage, int skin, std::uint32_t seed);

} // namespace arena
