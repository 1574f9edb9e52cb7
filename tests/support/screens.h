#pragma once

#include "support/testapp.h"

#include <functional>

/// Starts the program and brings up every screen in turn, by the actions that a screen reader has.
/// `visit` must leave a screen as it found it. The walk ends at the first failure, and says where.
void walkScreens(const std::function<void(TestApp &)> &visit, const QString &language = "en",
                 QSize size = {360, 640}, const QMargins &insets = {});
