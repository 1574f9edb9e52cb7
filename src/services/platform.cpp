#include "services/platform.h"

#include <QWindow>

void Platform::attach([[maybe_unused]] QWindow *window)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    connect(window, &QWindow::safeAreaMarginsChanged, this, &Platform::setInsets);
    setInsets(window->safeAreaMargins());
#endif
}

void Platform::setInsets(const QMargins &insets)
{
    if (std::exchange(m_insets, insets) != insets)
        emit edgesChanged();
}

void Platform::setKeepScreenOn(bool on)
{
    if (std::exchange(m_keepScreenOn, on) == on)
        return;
    native::keepScreenOn(on);
    emit keepScreenOnChanged();
}

void Platform::vibrate(int milliseconds)
{
    if (!m_settings->vibration())
        return;
    native::vibrate(milliseconds);
    emit vibrated();
}
