#pragma once

#include "core/random.h"
#include "input/recogniser/symbols.h"

/// An outline as a finger on glass might draw it: from either end, a closed one from anywhere,
/// stretched, tilted and wobbling, with hooks where it lands and lifts. The result has `samples`
/// points and lies about the origin, some 100 to 250 pixels across.
std::vector<Vec2> drawUnsteadily(std::vector<Vec2> outline, int samples, Random &random);
