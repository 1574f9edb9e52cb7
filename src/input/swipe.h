#pragma once

#include <QHash>
#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

#include <optional>

/// Reads swipes from moving fingers, each on its own.
///
/// A swipe fires as soon as a finger is `minimumLength` from its origin. The origin then moves to
/// the finger, so one unbroken stroke can chain turns. A stroke that keeps its direction fires
/// once.
class Swipe : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// In device-independent pixels; never below 10.
    Q_PROPERTY(qreal minimumLength READ minimumLength WRITE setMinimumLength NOTIFY
                   minimumLengthChanged FINAL)
    /// Eight directions instead of four.
    Q_PROPERTY(bool diagonals MEMBER m_diagonals NOTIFY diagonalsChanged FINAL)

public:
    /// The first four match Controls::Button.
    enum Direction { Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft };
    Q_ENUM(Direction)

    using QObject::QObject;

    /// With four directions an exact diagonal has none, and so waits for more movement.
    static std::optional<Direction> directionOf(QPointF vector, bool diagonals);

    qreal minimumLength() const { return m_minimumLength; }
    void setMinimumLength(qreal length);

    Q_INVOKABLE void begin(int finger, QPointF position);
    Q_INVOKABLE void move(int finger, QPointF position);
    Q_INVOKABLE void end(int finger);

signals:
    void swiped(Swipe::Direction direction);
    void minimumLengthChanged();
    void diagonalsChanged();

private:
    struct Stroke
    {
        QPointF origin;
        std::optional<Direction> last;
    };

    QHash<int, Stroke> m_strokes;
    qreal m_minimumLength = 18;
    bool m_diagonals = false;
};
