#pragma once

#include <QList>
#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

/// Scales, turns and moves something with two fingers, or moves it with one.
///
/// Each movement is applied as a small change to what there already is. No gesture has a start to
/// be measured from, so nothing jumps when a finger comes or goes, or an angle passes 180 degrees.
class Pinch : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// Of the thing's centre, in the fingers' coordinates.
    Q_PROPERTY(QPointF position READ position NOTIFY changed FINAL)
    Q_PROPERTY(qreal scale READ scale NOTIFY changed FINAL)
    /// In degrees clockwise. It goes on past a whole turn.
    Q_PROPERTY(qreal rotation READ rotation NOTIFY changed FINAL)

public:
    static constexpr qreal LeastScale = 0.2;
    static constexpr qreal MostScale = 8;

    using QObject::QObject;

    QPointF position() const { return m_position; }
    qreal scale() const { return m_scale; }
    qreal rotation() const { return m_rotation; }

    /// The two earliest fingers count. A third takes over when one of them lifts.
    Q_INVOKABLE void begin(int finger, QPointF position);
    Q_INVOKABLE void move(int finger, QPointF position);
    Q_INVOKABLE void end(int finger);

    /// Scales and turns about a point, as for a mouse wheel.
    Q_INVOKABLE void apply(QPointF pivot, qreal factor, qreal degrees);
    Q_INVOKABLE void reset();

signals:
    void changed();

private:
    struct Finger
    {
        int id;
        QPointF position;
    };

    QList<Finger> m_fingers;
    QPointF m_position;
    qreal m_scale = 1;
    qreal m_rotation = 0;
};
