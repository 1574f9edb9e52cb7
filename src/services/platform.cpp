#include "services/platform.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QWindow>

void Platform::attach(QWindow *window)
{
    // Android reports a change of app only through the application's state.
    const auto setForeground = [this](bool on) { setProperty("foreground", on); };
    connect(window, &QWindow::activeChanged, this, [=] { setForeground(window->isActive()); });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [=](Qt::ApplicationState state) { setForeground(state == Qt::ApplicationActive); });
#if QT_CONFIG(sessionmanager)
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &Platform::sessionEnding);
#endif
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

void Platform::announce(QObject *item)
{
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(item);
    if (!accessible)
        return;
    const QStringList parts{accessible->text(QAccessible::Name),
                            accessible->text(QAccessible::Description)};
    const QString message = parts.join(u'\n').trimmed();
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(item, message);
#else
    QAccessibleEvent event(item, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
    emit announced(message);
}
