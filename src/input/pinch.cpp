#include "input/pinch.h"

#include <QLineF>
#include <QTransform>

#include <cmath>

void Pinch::begin(int finger, QPointF position)
{
    end(finger);
    m_fingers.append({finger, position});
}

void Pinch::move(int finger, QPointF position)
{
    const auto index = std::ranges::find(m_fingers, finger, &Finger::id) - m_fingers.begin();
    if (index == m_fingers.size())
        return;
    const QPointF from = std::exchange(m_fingers[index].position, position);
    if (index > 1)
        return;
    if (m_fingers.size() == 1) {
        m_position += position - from;
        emit changed();
        return;
    }

    const QPointF other = m_fingers[1 - index].position;
    const QLineF before(other, from);
    const QLineF after(other, position);
    m_position += after.center() - before.center();
    // Between fingers that meet or cross, the ratio and the angle are mere noise.
    constexpr qreal LeastSpan = 16;
    const bool clear = std::min(before.length(), after.length()) >= LeastSpan
        && QPointF::dotProduct(from - other, position - other) > 0;
    apply(after.center(), clear ? after.length() / before.length() : 1,
          clear ? std::remainder(after.angleTo(before), 360) : 0);
}

void Pinch::end(int finger)
{
    m_fingers.removeIf([finger](const Finger &each) { return each.id == finger; });
}

void Pinch::apply(QPointF pivot, qreal factor, qreal degrees)
{
    factor = std::clamp(m_scale * factor, LeastScale, MostScale) / m_scale;
    m_position = pivot + QTransform().rotate(degrees).map(m_position - pivot) * factor;
    m_scale *= factor;
    m_rotation += degrees;
    emit changed();
}

void Pinch::reset()
{
    m_position = {};
    m_scale = 1;
    m_rotation = 0;
    emit changed();
}
