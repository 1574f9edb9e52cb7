#include "round/cueplayer.h"

CuePlayer::CuePlayer(std::span<const Cue> table, QObject *parent)
    : QObject(parent)
    , m_table(table)
    , m_tallies(table.size())
{ }

void CuePlayer::add(const Event &event)
{
    constexpr int MostShown = 8;
    int &count = m_tallies.at(event.id.index).count;
    if (count < MostShown) {
        ++count;
        m_waiting.push_back(event);
    }
}

void CuePlayer::play()
{
    for (const Event &event : std::exchange(m_waiting, {})) {
        const Cue &cue = m_table[event.id.index];
        const auto place = event.place.to<QPointF>();
        if (Tally &tally = m_tallies[event.id.index]; tally.count > 0)
            playOnce(cue, event, tally);
        if (const Caption caption = cue.caption ? cue.caption(event) : Caption();
            !caption.text.isEmpty())
            emit captioned(caption.text, place, QColor::fromRgba(caption.colour), caption.size);
        if (const QString line = cue.banner ? cue.banner(event) : QString(); !line.isEmpty())
            emit announced(line);
        if (cue.effect != 0)
            emit staged(cue.effect, place, event.amount, event.subject);
    }
}

void CuePlayer::clear()
{
    m_waiting.clear();
    std::ranges::fill(m_tallies, Tally());
}

void CuePlayer::playOnce(const Cue &cue, const Event &event, Tally &tally)
{
    constexpr std::chrono::milliseconds RunGap(600);
    const Instant now = steadyNow();
    const float crowding = std::min(1.5F, 0.9F + float(tally.count) / 10);
    tally = {.run = now - tally.lastPlayed < RunGap ? tally.run + 1 : 0, .lastPlayed = now};
    if (cue.sound)
        emit sounded(cue.sound, cue.pitch ? cue.pitch(event, tally.run) : 0,
                     crowding * (cue.gain ? cue.gain(event) : 1));
    if (cue.vibrationMs > 0)
        emit vibrated(cue.vibrationMs);
    if (cue.flash != 0)
        emit flashed(QColor::fromRgba(cue.flash));
    if (cue.jolt)
        emit jolted();
}
