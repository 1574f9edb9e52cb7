#pragma once

#include <QString>

/// One figure of a finished round, ready to be shown.
struct Stat
{
    QString name;
    QString value;

    static Stat count(const QString &name, int count) { return {name, QString::number(count)}; }
    static Stat time(const QString &name, int seconds)
    {
        return {name, QString::asprintf("%d:%02d", seconds / 60, seconds % 60)};
    }
};
