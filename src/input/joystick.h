#pragma once

#include "core/fixedstep.h"

#include <QBasicTimer>
#include <QHash>
#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

#include <functional>
#include <optional>

/// A thumb stick: a knob that follows one finger, and stays inside its base.
class Joystick : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal baseRadius MEMBER m_baseRadius NOTIFY baseRadiusChanged FINAL)
    Q_PROPERTY(qreal knobRadius MEMBER m_knobRadius NOTIFY knobRadiusChanged FINAL)
    /// The share of the knob's travel within which the vector is zero.
    Q_PROPERTY(qreal deadZone MEMBER m_deadZone NOTIFY deadZoneChanged FINAL)
    /// The vector's length at full travel.
    Q_PROPERTY(qreal maximumSpeed MEMBER m_maximumSpeed NOTIFY maximumSpeedChanged FINAL)
    /// The base moves to where the finger lands.
    Q_PROPERTY(bool floating MEMBER m_floating NOTIFY floatingChanged FINAL)
    /// Where the base rests.
    Q_PROPERTY(QPointF home MEMBER m_home NOTIFY homeChanged FINAL)

    Q_PROPERTY(bool active READ active NOTIFY changed FINAL)
    /// From home to the base's centre.
    Q_PROPERTY(QPointF shift READ shift NOTIFY changed FINAL)
    /// From the base's centre to the knob's.
    Q_PROPERTY(QPointF knob READ knob NOTIFY changed FINAL)
    Q_PROPERTY(QPointF vector READ vector NOTIFY changed FINAL)

public:
    static constexpr std::chrono::milliseconds IdleTime{500};

    using QObject::QObject;

    void setClock(std::function<Instant()> now) { m_now = std::move(now); }

    bool active() const { return m_finger.has_value(); }
    QPointF shift() const { return m_shift; }
    QPointF knob() const { return m_knob; }
    QPointF vector() const { return m_vector; }

    /// The first finger owns the stick. Another takes it by moving, but only from a finger that
    /// has lain still for IdleTime without pushing it.
    Q_INVOKABLE void begin(int finger, QPointF position);
    Q_INVOKABLE void move(int finger, QPointF position);
    Q_INVOKABLE void end(int finger);
    /// Lets go of every finger.
    Q_INVOKABLE void cancel();

signals:
    void started();
    void changed();
    void ended();
    void baseRadiusChanged();
    void knobRadiusChanged();
    void deadZoneChanged();
    void maximumSpeedChanged();
    void floatingChanged();
    void homeChanged();

protected:
    void timerEvent(QTimerEvent *) override;

private:
    struct Finger
    {
        QPointF origin; ///< Where the base would float to.
        QPointF restingAt;
        Instant restingSince;
        bool travelled = false;
    };

    bool isOnBase(QPointF position) const;
    bool ownerIsIdle() const;
    void take(int finger);
    void release();

    qreal m_baseRadius = 60;
    qreal m_knobRadius = 24;
    qreal m_deadZone = 0.12;
    qreal m_maximumSpeed = 1;
    bool m_floating = false;
    QPointF m_home;

    std::function<Instant()> m_now = steadyNow;
    QHash<int, Finger> m_fingers;
    std::optional<int> m_finger;
    QBasicTimer m_retry; ///< For a push that came just before the owner fell idle.
    QPointF m_shift;
    QPointF m_knob;
    QPointF m_vector;
};
