#pragma once

#include "core/input.h"

#include <QtGlobal>

#include <optional>

class QKeyEvent;

namespace keymap {

/// The action of a key. WASD goes by position, so it keeps its shape on AZERTY or Dvorak.
std::optional<Action> actionOf(const QKeyEvent &event);

/// Identifies a key from press to release, even if a modifier or the layout changes in between.
quint64 identityOf(const QKeyEvent &event);

} // namespace keymap
