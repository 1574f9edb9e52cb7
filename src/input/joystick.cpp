#include "input/joystick.h"

#include <cmath>

void Joystick::begin(int finger, QPointF position)
{
    if (active())
        return;
    m_finger = finger;
    m_shift = m_floating ? position - m_home : QPointF();
    emit started();
    move(finger, position);
}

void Joystick::move(int finger, QPointF position)
{
    if (m_finger != finger)
        return;
    const qreal reach = std::max<qreal>(1, m_baseRadius - m_knobRadius);
    const QPointF offset = position - m_home - m_shift;
    const qreal length = std::hypot(offset.x(), offset.y());
    m_knob = length > reach ? offset * (reach / length) : offset;
    m_vector = length > m_deadZone * reach ? m_knob * (m_maximumSpeed / reach) : QPointF();
    emit changed();
}

void Joystick::end(int finger)
{
    if (m_finger == finger)
        cancel();
}

void Joystick::cancel()
{
    if (!active())
        return;
    m_finger.reset();
    m_shift = m_knob = m_vector = {};
    emit changed();
    emit ended();
}
