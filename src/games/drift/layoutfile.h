#pragma once

#include "games/drift/rules/layout.h"
#include "round/stagereader.h"

namespace drift {

/// Drift's own fields of a stage file, which docs/stages.md lists.
Layout readLayout(const StageReader &stage);

} // namespace drift
