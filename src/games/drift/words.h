#pragma once

#include "games/drift/rules/endless.h"
#include "games/drift/rules/state.h"

#include <QString>

namespace drift {

/// What the player takes as one job: a run of gates, landings or crates, or any other single task.
struct Part
{
    int number = 0; ///< From 1...
    int count = 0;  ///< ...of this many.
    int tasks = 0;
    int done = 0;
};

/// The one in hand, or else the last.
Part partOf(const State &state);

QString nameOf(Boss boss);
QString nameOf(Theme theme);
QString nameOfPrize(Thing::Kind pickup);
/// How a ship was lost.
QString wordsFor(Cause cause);

} // namespace drift
