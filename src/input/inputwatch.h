#pragma once

#include "input/eventclock.h"

#include <QHash>
#include <QKeyEvent>
#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

/// Sees each input event before any item does, and keeps what QML cannot know of it: when it
/// happened, and on what kind of device.
class InputWatch : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// The device last pressed. On-screen controls, hints and focus rings follow it.
    Q_PROPERTY(Device device READ device NOTIFY deviceChanged FINAL)
    /// In window coordinates. Unlike hovering, it goes on while a button is held.
    Q_PROPERTY(QPointF mouse MEMBER m_mouse NOTIFY mouseMoved FINAL)

public:
    enum Device { Touch, Mouse, Keyboard };
    Q_ENUM(Device)

    explicit InputWatch(QObject *parent = nullptr);

    Device device() const { return m_device; }

    /// When the event now being delivered happened.
    Instant eventTime() const { return m_eventTime; }

    /// Called by a control about to act on a tap at `position`, in window coordinates. Refuses the
    /// second half of a double tap, whichever control lies under it by then.
    Q_INVOKABLE bool claimTap(QPointF position);

signals:
    void deviceChanged();
    void mouseMoved();
    void keyChanged(const QKeyEvent *event);

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    void note(const QInputEvent &event, Device device, bool isPress);

    Device m_device;
    QHash<const QInputDevice *, EventClock> m_clocks;
    QPointF m_mouse;
    Instant m_eventTime;
    Instant m_pressArrival;
    Instant m_claimTime;
    QPointF m_claimPosition;
};
