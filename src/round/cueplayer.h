#pragma once

#include "core/fixedstep.h"
#include "round/cue.h"

#include <QColor>
#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

/// Gathers a frame's events, and gives the view their cues.
class CuePlayer : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A Game has the cues")

public:
    /// `table` has a row for each of the game's event ids, and outlives this.
    CuePlayer(std::span<const Cue> table, QObject *parent);

    std::span<const Cue> table() const { return m_table; }

    /// Of each id, only a frame's first few events are shown: nobody could follow more.
    void add(const Event &event);
    void play();
    void clear();

signals:
    void sounded(const QString &name, qreal semitones, qreal gain);
    void vibrated(int milliseconds);
    void flashed(QColor color);
    void jolted();
    void captioned(const QString &text, QPointF place, QColor color, int size);
    void announced(const QString &line);
    void staged(int effect, QPointF place, int amount, int subject);

private:
    struct Tally
    {
        int count = 0; ///< In this frame.
        int run = 0;
        Instant lastPlayed;
    };

    void playOnce(const Cue &cue, const Event &event, Tally &tally);

    std::span<const Cue> m_table;
    std::vector<Tally> m_tallies;
    Events m_waiting;
};
