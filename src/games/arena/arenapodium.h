#pragma once

#include "games/arena/online/messages.h"

#include <QCoreApplication>
#include <QMap>
#include <QVariantList>

namespace arena {

/// A finished match, in words.
class Podium
{
    Q_DECLARE_TR_FUNCTIONS(Podium)

public:
    Podium() = default;
    /// `names` are those of the people, by seat. `self` is -1 for one who did not play.
    Podium(online::Report report, QMap<int, QString> names, int self);

    /// Highest score first. Each is {name, tint, teamTint, own, won, score, kills}; teamTint only
    /// with teams.
    QVariantList steps() const;
    QString verdict() const;
    /// What decided it.
    QString reason() const;
    /// The best that can be said of the seat's match.
    QString awardOf(int seat) const;

private:
    using Line = online::Report::Line;

    const Line *lineOf(int seat) const;
    QString nameOf(int seat) const;
    QString endOfRing() const;
    bool isRing() const { return m_report.format == Format::Ring; }
    bool hasTeams() const { return m_report.format == Format::Teams; }

    online::Report m_report;
    QMap<int, QString> m_names;
    int m_self = 0;
};

} // namespace arena
