#include "input/swipe.h"

#include <cmath>
#include <numbers>

std::optional<Swipe::Direction> Swipe::directionOf(QPointF vector, bool diagonals)
{
    const qreal across = std::abs(vector.x());
    const qreal along = std::abs(vector.y());
    const bool right = vector.x() > 0;
    const bool down = vector.y() > 0;

    constexpr qreal TanOfHalfSector = std::numbers::sqrt2 - 1; // 22.5 degrees
    if (diagonals && std::min(across, along) > std::max(across, along) * TanOfHalfSector)
        return down ? (right ? DownRight : DownLeft) : (right ? UpRight : UpLeft);
    if (across > along)
        return right ? Right : Left;
    if (along > across)
        return down ? Down : Up;
    return std::nullopt;
}

void Swipe::setMinimumLength(qreal length)
{
    length = std::max<qreal>(10, length);
    if (std::exchange(m_minimumLength, length) != length)
        emit minimumLengthChanged();
}

void Swipe::begin(int finger, QPointF position)
{
    m_strokes.insert(finger, {position, std::nullopt});
}

void Swipe::move(int finger, QPointF position)
{
    const auto stroke = m_strokes.find(finger);
    if (stroke == m_strokes.end())
        return;
    const QPointF vector = position - stroke->origin;
    if (std::hypot(vector.x(), vector.y()) < m_minimumLength)
        return;
    const std::optional<Direction> direction = directionOf(vector, m_diagonals);
    if (!direction)
        return;
    stroke->origin = position;
    if (std::exchange(stroke->last, direction) != direction)
        emit swiped(*direction);
}

void Swipe::end(int finger)
{
    m_strokes.remove(finger);
}
