#pragma once

#include "games/drift/rules/endless.h"

#include <QString>

namespace drift {

QString nameOf(Boss boss);
QString nameOf(Theme theme);
/// How a ship was lost.
QString wordsFor(Cause cause);

} // namespace drift
