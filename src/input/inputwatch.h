#pragma once

#include "input/eventclock.h"
#include "input/keyrepeat.h"

#include <QHash>
#include <QKeyEvent>
#include <QObject>
#include <QPointF>
#include <QWindow>
#include <QtQml/qqmlregistration.h>

/// Sees each input event before any item does, and keeps what QML cannot know of it: when it
/// happened, and on what kind of device. The repeats of a held key stop here, except those that
/// move the focus or type text.
class InputWatch : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// The device last pressed, but Touch for as long as a finger is down. On-screen controls,
    /// hints and focus rings follow it.
    Q_PROPERTY(Device device READ device NOTIFY deviceChanged FINAL)

public:
    enum Device { Touch, Mouse, Keyboard };
    Q_ENUM(Device)

    static constexpr int DoubleTapMs = 300;

    explicit InputWatch(QObject *parent = nullptr);

    Device device() const { return m_device; }

    /// In window coordinates. Unlike hovering, it goes on while a button is held.
    QPointF mouse() const { return m_mouse; }

    /// Outside its window the mouse sends no events, so whoever follows it calls this every frame.
    void pollMouse();

    /// Until the next press, so that a key that was steering does not walk through a menu.
    void muteRepeats() { m_repeatsMuted = true; }

    /// When the event now being delivered happened.
    Instant eventTime() const { return m_eventTime; }

    /// Called by a control about to act on a tap at `position`, in window coordinates. Refuses the
    /// second half of a double tap, whichever control lies under it by then.
    Q_INVOKABLE bool claimTap(QPointF position, int patienceMs = DoubleTapMs);

    /// Whether the latest press is the second half of a double tap on a control.
    bool isSecondTap() const { return followsClaim(m_pressPosition, DoubleTapMs); }

    /// Whether the key now being delivered pauses and resumes play.
    Q_INVOKABLE bool isPauseKey() const { return m_pauseKey; }

signals:
    void deviceChanged();
    void mouseMoved();
    /// A finger has come down.
    void touched();
    /// A finger that no item holds has moved. It may have come down on a panel that has since gone.
    void strayMoved(int finger, QPointF pressPosition, QPointF position);
    /// Any finger, since an item may take hold of a stray one later.
    void lifted(int finger);
    void touchesCanceled();
    void keyChanged(const QKeyEvent *event);
    /// A key is still down. This is all that is seen of one that was pressed in another window.
    void keyRepeated(const QKeyEvent *event);
    /// The releases of the keys that are down will go to another window.
    void keysLost();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    bool filterKey(QObject *window, QKeyEvent *event);
    void noteTouch(const QTouchEvent &event);
    void noteMouse(const QMouseEvent &event);
    bool followsClaim(QPointF position, int patienceMs) const;
    void note(const QInputEvent &event, Device device, bool isPress);

    Device m_device;
    QHash<const QInputDevice *, EventClock> m_clocks;
    KeyRepeat m_repeat;
    bool m_repeatsMuted = false;
    bool m_pauseKey = false;
    bool m_fingerDown = false;
    QPointF m_mouse;
    QPointer<QWindow> m_leftWindow; ///< Null while the mouse is inside.
    Instant m_eventTime;
    Instant m_pressArrival;
    QPointF m_pressPosition;
    Instant m_claimTime;
    QPointF m_claimPosition;
};
