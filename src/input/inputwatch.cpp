#include "input/inputwatch.h"

#include "input/keymap.h"

#include <QCursor>
#include <QGuiApplication>
#include <QInputDevice>
#include <QKeyEvent>
#include <QLineF>

namespace {

constexpr qreal DoubleTapDistance = 40;

bool isTouchScreen(const QInputDevice *device)
{
    return device && device->type() == QInputDevice::DeviceType::TouchScreen;
}

bool usesRepeats(const QKeyEvent &event)
{
    constexpr std::array Navigation{Qt::Key_Up,   Qt::Key_Right, Qt::Key_Down,
                                    Qt::Key_Left, Qt::Key_Tab,   Qt::Key_Backtab};
    constexpr std::array Commands{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape, Qt::Key_Back,
                                  Qt::Key_F11};
    QInputMethodQueryEvent typing(Qt::ImEnabled);
    if (QObject *focus = QGuiApplication::focusObject())
        QCoreApplication::sendEvent(focus, &typing);
    return typing.value(Qt::ImEnabled).toBool() ? std::ranges::count(Commands, event.key()) == 0
                                                : std::ranges::contains(Navigation, event.key());
}

} // namespace

InputWatch::InputWatch(QObject *parent)
    : QObject(parent)
    , m_device(std::ranges::any_of(QInputDevice::devices(), isTouchScreen) ? Touch : Mouse)
{
    qGuiApp->installEventFilter(this);
}

void InputWatch::pollMouse()
{
    if (!m_leftWindow)
        return;
    const QPointF position = m_leftWindow->mapFromGlobal(QCursor::pos());
    if (std::exchange(m_mouse, position) != position)
        emit mouseMoved();
}

bool InputWatch::claimTap(QPointF position, int patienceMs)
{
    if (followsClaim(position, patienceMs))
        return false;
    m_claimPosition = position;
    // Counted from when the control has done its work, which may be to load a whole game.
    m_claimTime = steadyNow();
    QMetaObject::invokeMethod(this, [this] { m_claimTime = steadyNow(); }, Qt::QueuedConnection);
    return true;
}

bool InputWatch::eventFilter(QObject *receiver, QEvent *event)
{
    if (!receiver->isWindowType())
        return false;

    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return filterKey(receiver, static_cast<QKeyEvent *>(event));
    case QEvent::FocusOut:
        emit keysLost();
        break;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        noteTouch(*static_cast<QTouchEvent *>(event));
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        noteMouse(*static_cast<QMouseEvent *>(event));
        break;
    case QEvent::Enter:
    case QEvent::Leave:
        m_leftWindow = event->type() == QEvent::Leave ? static_cast<QWindow *>(receiver) : nullptr;
        break;
    default:
        break;
    }
    return false;
}

bool InputWatch::filterKey(QObject *window, QKeyEvent *event)
{
    const bool press = event->type() == QEvent::KeyPress;
    const KeyRepeat::Verdict verdict = m_repeat.judge(window, *event);
    m_pauseKey = keymap::isPause(*event);
    if (verdict == KeyRepeat::Verdict::Real) {
        // Back and the volume keys say nothing of how someone is playing.
        note(*event, event->key() < Qt::Key_Back ? Keyboard : m_device, press);
        m_repeatsMuted &= !press;
        emit keyChanged(event);
        return false;
    }
    if (press)
        emit keyRepeated(event);
    return !press || m_repeatsMuted || !usesRepeats(*event);
}

void InputWatch::noteTouch(const QTouchEvent &event)
{
    m_fingerDown = false;
    for (const QEventPoint &point : event.points()) {
        m_fingerDown |=
            event.type() != QEvent::TouchCancel && point.state() != QEventPoint::Released;
        if (point.state() == QEventPoint::Pressed)
            m_pressPosition = point.scenePosition();
    }
    note(event, Touch, event.isBeginEvent());
    if (event.isBeginEvent())
        emit touched();
    if (event.type() == QEvent::TouchCancel) {
        emit touchesCanceled();
        return;
    }
    for (const QEventPoint &point : event.points()) {
        if (point.state() == QEventPoint::Updated && !event.exclusiveGrabber(point))
            emit strayMoved(point.id(), point.scenePressPosition(), point.scenePosition());
        else if (point.state() == QEventPoint::Released)
            emit lifted(point.id());
    }
}

void InputWatch::noteMouse(const QMouseEvent &event)
{
    if (isTouchScreen(event.device()))
        return;
    const bool press = event.type() == QEvent::MouseButtonPress;
    m_mouse = event.position();
    if (press)
        m_pressPosition = m_mouse;
    note(event, Mouse, press);
    emit mouseMoved();
}

bool InputWatch::followsClaim(QPointF position, int patienceMs) const
{
    return m_pressArrival - m_claimTime < std::chrono::milliseconds(patienceMs)
        && QLineF(position, m_claimPosition).length() < DoubleTapDistance;
}

void InputWatch::note(const QInputEvent &event, Device device, bool isPress)
{
    const Instant arrival = steadyNow();
    const std::chrono::milliseconds stamp(event.timestamp());
    m_eventTime = m_clocks[event.device()].place(stamp, arrival, isPress);
    if (!isPress)
        return;
    m_pressArrival = arrival;
    const Device inUse = m_fingerDown ? Touch : device;
    if (std::exchange(m_device, inUse) != inUse)
        emit deviceChanged();
}
