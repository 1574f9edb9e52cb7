#pragma once

#include "games/spells/rules/state.h"
#include "round/stagereader.h"

namespace spells {

/// The state in which a stage begins, but for its seed and difficulty. See docs/stages.md.
State readStage(const StageReader &stage);

} // namespace spells
