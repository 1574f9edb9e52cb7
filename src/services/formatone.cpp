#include "services/formatone.h"

namespace {

constexpr int StagesInChapter = 5;

/// A number, or a string that holds one, at `path`. Anything else is left for the reader to judge.
void renumber(QJsonObject &object, const QStringList &path)
{
    const QJsonValue value = object.value(path.first());
    if (path.size() > 1 && value.isObject()) {
        QJsonObject part = value.toObject();
        renumber(part, path.mid(1));
        object.insert(path.first(), part);
    } else if (path.size() == 1 && value.isDouble()) {
        object.insert(path.first(), StagesInChapter * value.toDouble());
    } else if (const uint chapter = value.toString().toUInt(); path.size() == 1 && chapter > 0) {
        object.insert(path.first(), QString::number(StagesInChapter * chapter));
    }
}

} // namespace

QJsonObject renumberStages(const QString &fileName, QJsonObject contents)
{
    if (fileName.startsWith(u"round-spells."))
        renumber(contents, {"setup", "options", "level"});
    renumber(contents, {"progress", "spells", "cleared"});

    if (!contents.value("scores").isObject())
        return contents;
    QJsonObject scores = contents.value("scores").toObject();
    const auto tableOf = [](int stage) { return QStringLiteral("spells/story/%1").arg(stage); };
    // From the last, since the first moves to where that was.
    for (int chapter = 5; chapter >= 1; --chapter) {
        if (scores.contains(tableOf(chapter)))
            scores.insert(tableOf(StagesInChapter * chapter), scores.take(tableOf(chapter)));
    }
    contents.insert("scores", scores);
    return contents;
}
