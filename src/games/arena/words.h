#pragma once

#include "games/arena/rules/state.h"

#include <QCoreApplication>

namespace arena {

/// How the state of an arena is put to a player.
class Words
{
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// What is to be done and how far that has come; empty if the scores say it all.
    static QString goal(const State &state);
    /// What a task asks, as it begins.
    static QString order(const Task &task);
    /// How to do it; empty if that is plain.
    static QString advice(const Task &task);
    /// What to know of a giant or a nemesis, as it comes.
    static QString threat(const Snake &monster);
    static QString power(Power power);
    static QString team(int team);
    /// `names` has one for each snake.
    static QString death(int killer, const QStringList &names);
    /// Of another player in a party.
    static QString crash(const QString &victim, int killer, const QString &killerName);
    static QString lives(int left);
    static QString winner(const State &state, const QStringList &names);
};

} // namespace arena
