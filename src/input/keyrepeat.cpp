#include "input/keyrepeat.h"

#include "input/keymap.h"

#include <QGuiApplication>

using namespace std::chrono_literals;

namespace {

constexpr quint64 SoonestRepeatMs = 100;
constexpr auto ReleaseDelay = 20ms;

} // namespace

KeyRepeat::KeyRepeat(QObject *parent)
    : QObject(parent)
{
    m_delay.setSingleShot(true);
    m_delay.setTimerType(Qt::PreciseTimer);
    m_delay.callOnTimeout(this, [this] {
        // If this thread was the one held up, the press waits in the queue behind the timer.
        if (m_delay.intervalAsDuration() == ReleaseDelay)
            m_delay.start(1ms);
        else
            sendDelayed();
    });
}

KeyRepeat::Verdict KeyRepeat::judge(QObject *window, const QKeyEvent &event)
{
    const quint64 key = keymap::identityOf(event);
    const bool press = event.type() == QEvent::KeyPress;
    if (press && m_delayed && keymap::identityOf(*m_delayed) == key
        && m_delayed->timestamp() == event.timestamp()) {
        m_delayed.reset();
        return Verdict::Repeat;
    }
    sendDelayed();

    if (event.isAutoRepeat()) {
        m_pressStamps.insert(key, m_pressStamps.value(key, 0));
        return Verdict::Repeat;
    }
    if (press) {
        m_pressStamps.insert(key, event.timestamp());
        return Verdict::Real;
    }

    const bool mayRepeat = QGuiApplication::platformName() == u"xcb"
        && event.timestamp() - m_pressStamps.value(key, event.timestamp()) >= SoonestRepeatMs;
    if (!mayRepeat) {
        m_pressStamps.remove(key);
        return Verdict::Real;
    }
    m_delayed.reset(event.clone());
    m_window = window;
    // A round trip, after which the server has sent the press if there is one.
    QGuiApplication::queryKeyboardModifiers();
    m_delay.start(ReleaseDelay);
    return Verdict::Delayed;
}

void KeyRepeat::sendDelayed()
{
    const std::unique_ptr<QKeyEvent> release = std::move(m_delayed);
    if (!release || !m_window)
        return;
    m_pressStamps.remove(keymap::identityOf(*release));
    QCoreApplication::sendEvent(m_window, release.get());
}
