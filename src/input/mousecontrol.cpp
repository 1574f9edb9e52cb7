#include "input/mousecontrol.h"

namespace {

Controls::Button buttonOf(const QMouseEvent &event)
{
    return event.button() == Qt::LeftButton ? Controls::Primary : Controls::Up;
}

} // namespace

MouseControl::MouseControl(QQuickItem *parent)
    : QQuickItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    connect(this, &MouseControl::originChanged, this, &MouseControl::point);
    connect(this, &MouseControl::useChanged, this, [this] { setInCharge(false); });
    m_poll.setInterval(std::chrono::milliseconds(16));
}

void MouseControl::setControls(Controls *controls)
{
    m_controls = controls;
    emit controlsChanged();
    if (!controls)
        return;
    InputWatch *watch = controls->watch();
    m_poll.callOnTimeout(watch, &InputWatch::pollMouse);
    connect(watch, &InputWatch::mouseMoved, this, [this] {
        const bool wakes =
            (m_use == Steers || m_use == Aims) && m_controls && m_controls->enabled();
        setInCharge(m_inCharge || wakes);
    });
    connect(watch, &InputWatch::touched, this, [this] { setInCharge(false); });
    connect(controls, &Controls::pressed, this, &MouseControl::yieldTo);
    connect(controls, &Controls::enabledChanged, this, [this] { setInCharge(m_inCharge); });
}

void MouseControl::mousePressEvent(QMouseEvent *event)
{
    const bool fromFinger = event->device()->type() == QInputDevice::DeviceType::TouchScreen;
    if (fromFinger || !m_controls->enabled()
        || (event->button() == Qt::RightButton && m_use != Points)) {
        event->ignore();
        return;
    }
    m_held.append(buttonOf(*event));
    m_controls->press(m_held.last());
    setInCharge(m_use != Clicks);
}

void MouseControl::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_held.removeOne(buttonOf(*event)))
        m_controls->release(buttonOf(*event));
}

void MouseControl::mouseUngrabEvent()
{
    for (const Controls::Button button : std::exchange(m_held, {}))
        m_controls->cancel(button);
}

void MouseControl::setInCharge(bool inCharge)
{
    if (!m_controls)
        return;
    if (std::exchange(m_inCharge, inCharge) && !inCharge) {
        m_controls->setMouse(&Input::stick, {});
        m_controls->setMouse(&Input::aim, {});
    }
    if (!inCharge || !m_controls->enabled())
        m_poll.stop();
    else if (!m_poll.isActive())
        m_poll.start();
    point();
}

void MouseControl::yieldTo(Controls::Button button)
{
    const bool turns = button == Controls::Left || button == Controls::Right;
    if (m_use == Points ? turns : m_use == Steers && isDirection(Action(button)))
        setInCharge(false);
}

void MouseControl::point()
{
    if (!m_inCharge || !m_controls)
        return;
    const Vec2 way = Vec2::of(mapFromScene(m_controls->watch()->mouse()) - m_origin).unit();
    m_controls->setMouse(m_use == Aims ? &Input::aim : &Input::stick,
                         m_use == Points ? way * 0.2F : way);
}
