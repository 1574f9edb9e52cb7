#pragma once

#include <QHash>
#include <QKeyEvent>
#include <QPointer>
#include <QTimer>

#include <memory>

/// The one place that tells the repeats of a held key from presses.
///
/// X11 sends a repeat as a release and a press with one time stamp. Qt marks the pair only if the
/// press has already arrived when it handles the release, and on a busy machine it has not. So the
/// release of a key that has been down for long enough to repeat is kept back for a moment.
class KeyRepeat : public QObject
{
public:
    enum class Verdict {
        Real,
        Repeat,
        Delayed, ///< To be swallowed. Unless it proves a repeat, it is sent to `window` again.
    };

    explicit KeyRepeat(QObject *parent = nullptr);

    Verdict judge(QObject *window, const QKeyEvent &event);

private:
    void sendDelayed();

    QHash<quint64, quint64> m_pressStamps; ///< Of the keys that are down.
    std::unique_ptr<QKeyEvent> m_delayed;
    QPointer<QObject> m_window;
    QTimer m_delay;
};
