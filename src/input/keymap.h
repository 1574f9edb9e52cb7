#pragma once

#include "core/input.h"

#include <QtGlobal>

#include <array>
#include <optional>

class QKeyEvent;

namespace keymap {

/// For each Action, the identity of the key chosen in place of its usual one.
using Choices = std::array<std::optional<quint64>, ActionCount>;

/// The action of a key. WASD goes by position, so it keeps its shape on AZERTY or Dvorak. The
/// arrows work whatever has been chosen.
std::optional<Action> actionOf(const QKeyEvent &event, const Choices &choices = {});

/// Esc, Back and P; in a layout without Latin letters, the key in P's place.
bool isPause(const QKeyEvent &event);

/// F11 and Alt+Enter.
bool isFullScreen(const QKeyEvent &event);

/// Identifies a key from press to release, even if a modifier or the layout changes in between.
quint64 identityOf(const QKeyEvent &event);

} // namespace keymap
