#pragma once

#include <QMargins>
#include <QObject>

/// All that differs between operating systems. On a desktop none of it does anything.
namespace native {

/// What the system says and Qt does not pass on. The signals may come from any thread.
class Reports : public QObject
{
    Q_OBJECT

signals:
    /// Lost to the notification shade, a system dialog, or the other half of a split screen.
    void windowFocusChanged(bool focused);
    /// Not held while another app plays, or during a call.
    void audioFocusChanged(bool held);
    /// How far in from each side of the window a swipe is the system's, in device pixels.
    void gestureInsetsChanged(const QMargins &pixels);
};

Reports *reports();
/// Reports how things stand, and from then on each change.
void startReporting();

/// During play the screen stays on and runs at its highest rate, and the back gesture leaves alone
/// the lowest `thumbBand` device pixels of both sides.
void setPlaying(bool playing, int thumbBand);

/// Some phones drop broadcasts to save power, unless one of these exists.
class BroadcastLock
{
public:
    BroadcastLock() { hold(true); }
    ~BroadcastLock() { hold(false); }
    Q_DISABLE_COPY_MOVE(BroadcastLock)

private:
    static void hold(bool held);
};

bool canVibrate();
void vibrate(int milliseconds);

} // namespace native
