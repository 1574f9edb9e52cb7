#pragma once

#include "games/blaster/rules/state.h"
#include "round/stagereader.h"

namespace blaster {

/// docs/stages.md describes the fields.
Terms readTerms(const StageReader &stage);
std::vector<Wave> readWaves(const StageReader &stage);

} // namespace blaster
