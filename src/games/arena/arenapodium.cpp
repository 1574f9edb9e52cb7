#include "games/arena/arenapodium.h"

#include "games/arena/wardrobe.h"
#include "games/arena/words.h"

namespace arena {

Podium::Podium(online::Report report, QMap<int, QString> names, int self)
    : m_report(std::move(report))
    , m_names(std::move(names))
    , m_self(self)
{ }

QVariantList Podium::steps() const
{
    QVariantList list;
    std::vector<Line> lines = m_report.lines;
    std::ranges::stable_sort(lines, std::greater(), &Line::points);
    for (const Line &line : lines) {
        const QColor tint = Wardrobe::colourOf(hasTeams() ? Wardrobe::teamSkin(line.side)
                                                          : Wardrobe::skin(line.skin));
        list << QVariantMap{
            {"name", nameOf(line.seat)},
            {"tint", tint},
            {"teamTint", hasTeams() ? tint : QVariant()},
            {"own", line.seat == m_self},
            {"won", line.won != 0},
            {"score", isRing() ? Words::lives(line.points) : QString::number(line.points)},
            {"kills", int(line.kills)}};
    }
    return list;
}

QString Podium::verdict() const
{
    const std::vector<Line> &lines = m_report.lines;
    if (lines.empty())
        return {};
    const Line &best = lines.front();
    const auto isLevel = [&](const Line &line) {
        return line.won && (hasTeams() ? line.side != best.side : &line != &best);
    };
    if (!best.won)
        return isRing() ? tr("A draw") : tr("Nobody scored");
    if (std::ranges::any_of(lines, isLevel))
        return tr("A draw");
    if (best.bot)
        return tr("The bots win");
    if (!hasTeams())
        return best.seat == m_self ? tr("You win!") : tr("%1 wins!").arg(nameOf(best.seat));
    return std::ranges::any_of(lines, &Line::bot) ? tr("You beat the bots!")
                                                  : tr("%1 wins!").arg(Words::team(best.side));
}

QString Podium::reason() const
{
    if (isRing())
        return endOfRing();
    if (!hasTeams())
        return tr("Points from food and kills");
    const std::array totals{m_report.blueScore, m_report.redScore};
    std::array names{Words::team(0), Words::team(1)};
    for (const Line &line : m_report.lines) {
        if (line.bot)
            names[line.side] = tr("Bots");
    }
    const int first = m_report.lines.empty() ? 0 : m_report.lines.front().side;
    return QStringLiteral("%1  %2 : %3  %4")
        .arg(names[first])
        .arg(totals[first])
        .arg(totals[1 - first])
        .arg(names[1 - first]);
}

QString Podium::awardOf(int seat) const
{
    constexpr int LeastNotedLength = 30;
    const Line *line = lineOf(seat);
    if (!line)
        return {};
    if (line->points == 0 && !isRing())
        return tr("Just watching");
    if (line->victimKills > 0)
        return tr("Got %1 ×%2").arg(nameOf(line->victim), QString::number(line->victimKills));
    if (line->peak >= LeastNotedLength
        && line->peak == std::ranges::max(m_report.lines, {}, &Line::peak).peak)
        return tr("Longest: %1").arg(line->peak);
    if (line->deaths == 0)
        return tr("Never crashed");
    if (line->kills > 0)
        return tr("Bots caught: %1").arg(line->kills);
    return line->deaths == 1 ? tr("Only one crash") : tr("Daredevil: %1 crashes").arg(line->deaths);
}

QString Podium::endOfRing() const
{
    if (m_report.lines.size() < 2)
        return {};
    const Line &first = m_report.lines[0];
    const Line &second = m_report.lines[1];
    if (second.points > 0)
        return first.points > second.points ? tr("Most lives left")
                                            : tr("Level on lives, so kills decide");
    const Line *own = lineOf(m_self);
    const Line &last = first.bot && own ? *own : second;
    if (last.deaths == 0)
        return tr("Last one left");
    return Words::crash(nameOf(last.seat), online::unpackKiller(last.killer, last.seat),
                        nameOf(last.killer));
}

const Podium::Line *Podium::lineOf(int seat) const
{
    const auto line = std::ranges::find(m_report.lines, seat, &Line::seat);
    return line == m_report.lines.end() ? nullptr : &*line;
}

QString Podium::nameOf(int seat) const
{
    // A bot that is mere prey has no line.
    const Line *line = lineOf(seat);
    return !line || line->bot ? Wardrobe::botName(seat)
                              : m_names.value(seat, tr("Player %1").arg(seat + 1));
}

} // namespace arena
