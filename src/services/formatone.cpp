#include "services/formatone.h"

namespace {

/// How a game's levels in format 1 became stages.
struct Renumbering
{
    QLatin1String game;
    QLatin1String mode;
    std::vector<int> stages; ///< For each level from 1, in rising order.
    bool inState;            ///< A suspended round's state holds the number too.

    /// One that never was a level stays as it is.
    double stageOf(double level) const
    {
        const bool known = level >= 1 && level <= double(stages.size()) && level == int(level);
        return known ? stages[int(level) - 1] : level;
    }
};

/// A number, or a string that holds one, at `path`. Anything else is left for the reader to judge.
void renumber(QJsonObject &object, const QStringList &path, const Renumbering &change)
{
    const QJsonValue value = object.value(path.first());
    if (path.size() > 1 && value.isObject()) {
        QJsonObject part = value.toObject();
        renumber(part, path.mid(1), change);
        object.insert(path.first(), part);
    } else if (path.size() == 1 && value.isDouble()) {
        object.insert(path.first(), change.stageOf(value.toDouble()));
    } else if (const uint level = value.toString().toUInt(); path.size() == 1 && level > 0) {
        object.insert(path.first(), QString::number(change.stageOf(level)));
    }
}

void moveScores(QJsonObject &contents, const Renumbering &change)
{
    if (!contents.value("scores").isObject())
        return;
    QJsonObject scores = contents.value("scores").toObject();
    const auto tableOf = [&](int number) {
        return QStringLiteral("%1/%2/%3").arg(change.game, change.mode).arg(number);
    };
    // From the last, since an earlier one moves to where a later one was.
    for (int level = int(change.stages.size()); level >= 1; --level) {
        if (scores.contains(tableOf(level))) {
            const QJsonValue table = scores.take(tableOf(level));
            scores.insert(tableOf(change.stages[level - 1]), table);
        }
    }
    contents.insert("scores", scores);
}

} // namespace

QJsonObject renumberStages(const QString &fileName, QJsonObject contents)
{
    const Renumbering changes[] = {
        {QLatin1String("spells"), QLatin1String("story"), {5, 10, 15, 20, 25}, false},
        {QLatin1String("blaster"), QLatin1String("levels"), {1, 2, 3, 4, 6, 7, 8, 9, 10, 12}, true},
    };
    for (const Renumbering &change : changes) {
        if (fileName.startsWith(QStringLiteral("round-%1.").arg(change.game))) {
            renumber(contents, {"setup", "options", "level"}, change);
            if (change.inState)
                renumber(contents, {"state", "level"}, change);
        }
        renumber(contents, {"progress", change.game, "cleared"}, change);
        moveScores(contents, change);
    }
    return contents;
}
