#include "input/joystick.h"

#include <QLineF>

#include <cmath>

namespace {

/// In pixels. A resting finger creeps, but less than this.
constexpr qreal Creep = 12;
constexpr int RetryMs = 30;

} // namespace

void Joystick::begin(int finger, QPointF position)
{
    m_fingers.insert(finger, {position, position, m_now()});
    if (!active())
        take(finger);
    move(finger, position);
}

void Joystick::move(int finger, QPointF position)
{
    const auto moving = m_fingers.find(finger);
    if (moving == m_fingers.end())
        return;
    const auto isFresh = [&] { return m_now() - moving->restingSince < IdleTime; };
    if (QLineF(moving->restingAt, position).length() >= Creep) {
        const bool wakes = m_finger != finger && !isFresh();
        *moving = {wakes ? moving->restingAt : moving->origin, position, m_now(), true};
    }
    // A stick that stays put is worked by a touch alone, so there a touch on it is enough.
    const bool claims = isFresh() && (moving->travelled || (!m_floating && isOnBase(position)));
    if (m_finger != finger && claims) {
        if (!active() || ownerIsIdle())
            take(finger);
        else
            m_retry.start(RetryMs, this);
    }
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
    m_fingers.remove(finger);
    if (m_finger == finger)
        release();
}

void Joystick::cancel()
{
    m_fingers.clear();
    if (active())
        release();
}

void Joystick::timerEvent(QTimerEvent *)
{
    m_retry.stop();
    for (const int finger : m_fingers.keys()) {
        if (m_finger != finger)
            move(finger, m_fingers.value(finger).restingAt);
    }
}

bool Joystick::isOnBase(QPointF position) const
{
    return QLineF(m_home, position).length() <= 1.5 * m_baseRadius;
}

bool Joystick::ownerIsIdle() const
{
    const Finger owner = m_fingers.value(*m_finger);
    const bool pushes =
        !m_vector.isNull() && (owner.travelled || (!m_floating && isOnBase(owner.origin)));
    return !pushes && m_now() - owner.restingSince >= IdleTime;
}

void Joystick::take(int finger)
{
    m_shift = m_floating ? m_fingers.value(finger).origin - m_home : QPointF();
    if (!std::exchange(m_finger, finger))
        emit started();
}

void Joystick::release()
{
    m_finger.reset();
    m_shift = m_knob = m_vector = {};
    emit changed();
    emit ended();
}
