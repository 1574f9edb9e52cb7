#include "input/inputwatch.h"

#include <QGuiApplication>
#include <QInputDevice>
#include <QKeyEvent>
#include <QLineF>

using namespace std::chrono_literals;

namespace {

constexpr auto DoubleTapGap = 300ms;
constexpr qreal DoubleTapDistance = 40;

bool isTouchScreen(const QInputDevice *device)
{
    return device && device->type() == QInputDevice::DeviceType::TouchScreen;
}

} // namespace

InputWatch::InputWatch(QObject *parent)
    : QObject(parent)
    , m_device(std::ranges::any_of(QInputDevice::devices(), isTouchScreen) ? Touch : Mouse)
{
    qGuiApp->installEventFilter(this);
}

bool InputWatch::claimTap(QPointF position)
{
    if (m_pressArrival - m_claimTime < DoubleTapGap
        && QLineF(position, m_claimPosition).length() < DoubleTapDistance) {
        return false;
    }
    m_claimPosition = position;
    // Counted from when the control has done its work, which may be to load a whole game.
    m_claimTime = steadyNow();
    QMetaObject::invokeMethod(
        this, [this] { m_claimTime = steadyNow(); }, Qt::QueuedConnection);
    return true;
}

bool InputWatch::eventFilter(QObject *receiver, QEvent *event)
{
    if (!receiver->isWindowType() || !event->isInputEvent())
        return false;

    const auto &input = *static_cast<QInputEvent *>(event);
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (const auto *key = static_cast<QKeyEvent *>(event); !key->isAutoRepeat()) {
            note(input, Keyboard, event->type() == QEvent::KeyPress);
            emit keyChanged(key);
        }
        break;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        note(input, Touch, static_cast<QTouchEvent *>(event)->isBeginEvent());
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        if (!isTouchScreen(input.device())) {
            note(input, Mouse, event->type() == QEvent::MouseButtonPress);
            m_mouse = static_cast<QMouseEvent *>(event)->position();
            emit mouseMoved();
        }
        break;
    default:
        break;
    }
    return false;
}

void InputWatch::note(const QInputEvent &event, Device device, bool isPress)
{
    const Instant arrival = steadyNow();
    const std::chrono::milliseconds stamp(event.timestamp());
    m_eventTime = m_clocks[event.device()].place(stamp, arrival, isPress);
    if (!isPress)
        return;
    m_pressArrival = arrival;
    if (std::exchange(m_device, device) != device)
        emit deviceChanged();
}
