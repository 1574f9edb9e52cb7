#include "round/journey.h"

#include <QCoreApplication>
#include <QDir>

namespace {

StageReader openStageFile(const QString &path, QString &mistake)
{
    constexpr qint64 LargestFile = 1 << 20;
    QFile file(path);
    const QByteArray json =
        file.open(QIODevice::ReadOnly) ? file.read(LargestFile + 1) : QByteArray();
    if (!file.isOpen() || json.size() > LargestFile)
        mistake = path + ": " + (file.isOpen() ? "it is larger than 1 MiB" : file.errorString());
    return {json, path};
}

QString readArt(const StageReader &field)
{
    if (!QFile::exists(":/art/" + field.text() + ".svg"))
        field.complain("must name one of our pictures, such as spells/scene-1");
    return field.text();
}

StarRule readStarRule(const StageReader &rule, const QStringList &stats)
{
    const bool atMost = rule["atMost"].isGiven();
    if (atMost == rule["atLeast"].isGiven())
        rule.complain("must have either atLeast or atMost");
    return {stats[rule["stat"].oneOf(stats)],
            rule[atMost ? "atMost" : "atLeast"].whole(0, 1'000'000'000), atMost,
            rule["task"].isGiven() ? rule["task"].text() : QString()};
}

} // namespace

Journey Journey::load(const QString &gameId, const QStringList &stats, const Check &check)
{
    const QString own = qEnvironmentVariable("THUMBCADE_STAGES");
    const QDir folder(
        (!own.isEmpty() && (!QDir(own).exists() || QDir(own).exists(gameId)) ? own : ":/stages")
        + '/' + gameId);

    Journey journey;
    const auto isSound = [&journey](const StageReader &file) {
        if (journey.mistake.isEmpty())
            journey.mistake = file.mistake();
        return journey.mistake.isEmpty();
    };

    const StageReader index = openStageFile(folder.filePath("journey.json"), journey.mistake);
    journey.mode = index["mode"].isGiven() ? index["mode"].text() : "journey";
    journey.ending = index["ending"].text();
    std::vector<int> worldOfStage;
    for (const StageReader &world : index["worlds"].list(1, 5)) {
        journey.worlds.push_back({world["name"].text(), readArt(world["art"])});
        worldOfStage.insert(worldOfStage.end(), world["stages"].whole(1, 6),
                            int(journey.worlds.size()));
    }
    if (!isSound(index))
        return journey;

    for (const int world : worldOfStage) {
        const int number = int(journey.stages.size()) + 1;
        const StageReader file =
            openStageFile(folder.filePath(QString::asprintf("%02d.json", number)), journey.mistake);
        Stage stage{
            number, world, file, file["name"].text(), file["idea"].text(), file["goal"].text()};
        if (file["art"].isGiven())
            stage.art = readArt(file["art"]);
        for (const StageReader &picture : file["tale"].list(0, 3))
            stage.tale.append(readArt(picture));
        for (const StageReader &rule : file["stars"].list(2, 2))
            stage.rules.push_back(readStarRule(rule, stats));
        check(file);
        if (!isSound(file))
            break;
        journey.stages.push_back(stage);
    }
    return journey;
}

QString Journey::translate(const QString &text)
{
    return QCoreApplication::translate("Stages", text.toUtf8().constData());
}
