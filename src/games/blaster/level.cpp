#include "games/blaster/level.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace blaster {
namespace {

/// Takes the fields out of one wave, and keeps the first complaint.
class WaveReader
{
public:
    explicit WaveReader(const QJsonValue &json)
        : m_fields(json.toObject())
    { }

    Wave read(QStringList &earlierNames)
    {
        QStringList kinds;
        for (const Traits &traits : allTraits.rows())
            kinds.append(traits.name);
        Wave wave;
        wave.kind = Kind(oneOf("unit", kinds, std::nullopt));
        wave.count = whole("count", 1, 2000);
        wave.formation =
            Wave::Formation(oneOf("formation", {"scatter", "burst", "ring", "line"}, 0));
        wave.after = oneOf("after", earlierNames, -1);
        wave.dueIn = stepsIn(float(number(m_fields.take("at"), "at", 0, 600, 0)));
        wave.repeats = whole("repeats", 1, 100);
        wave.every = stepsIn(float(number(m_fields.take("every"), "every", 0, 600, 1)));
        readWhere(wave);

        const QJsonValue name = m_fields.take("name");
        if (!name.isUndefined()
            && (name.toString().isEmpty() || earlierNames.contains(name.toString())))
            complain("name", "must be a word that no earlier wave has");
        earlierNames.append(name.toString());
        if (!m_fields.isEmpty())
            complain(m_fields.begin().key(), "is not a field of a wave");
        return wave;
    }

    QString complaint;

private:
    void complain(const QString &field, const QString &why)
    {
        if (complaint.isEmpty())
            complaint = field + ' ' + why;
    }

    double number(const QJsonValue &value, const char *field, double low, double high,
                  double preset)
    {
        if (value.isDouble() && value.toDouble() >= low && value.toDouble() <= high)
            return value.toDouble();
        if (!value.isUndefined())
            complain(field, QString("must be a number from %1 to %2").arg(low).arg(high));
        return preset;
    }

    int whole(const char *field, int low, int high)
    {
        const double value = number(m_fields.take(field), field, low, high, low);
        if (value != std::floor(value))
            complain(field, "must be a whole number");
        return int(value);
    }

    int oneOf(const char *field, QStringList words, std::optional<int> preset)
    {
        const QJsonValue value = m_fields.take(field);
        if (value.isUndefined() && preset)
            return *preset;
        if (!value.toString().isEmpty() && words.contains(value.toString()))
            return int(words.indexOf(value.toString()));
        words.removeAll(QString());
        complain(field, "must be one of: " + words.join(", "));
        return 0;
    }

    void readWhere(Wave &wave)
    {
        const QJsonValue where = m_fields.take("where");
        if (where.toArray().size() == 2) {
            wave.where = Wave::Where::Point;
            wave.point = {float(number(where[0], "where[0]", 0, tuning.field.x, 0)),
                          float(number(where[1], "where[1]", 0, tuning.field.y, 0))};
        } else if (where == "player") {
            wave.where = Wave::Where::Player;
        } else if (!where.isUndefined() && where != "random") {
            complain("where", "must be [x, y], random or player");
        }
    }

    QJsonObject m_fields;
};

} // namespace

Level Level::parse(const QByteArray &json, const QString &fileName)
{
    QJsonParseError error;
    const QJsonArray waves =
        QJsonDocument::fromJson(json, &error).object().value("waves").toArray();
    if (error.error != QJsonParseError::NoError)
        return {
            .error =
                QString("%1: %2 at byte %3").arg(fileName, error.errorString()).arg(error.offset)};
    if (waves.isEmpty())
        return {.error = fileName + ": waves must be a list of at least one wave"};

    Level level;
    QStringList names;
    for (const auto &wave : waves) {
        WaveReader reader(wave);
        level.waves.push_back(reader.read(names));
        if (!reader.complaint.isEmpty())
            return {.error = QString("%1: waves[%2].%3")
                                 .arg(fileName)
                                 .arg(level.waves.size() - 1)
                                 .arg(reader.complaint)};
    }
    return level;
}

Level Level::load(int number)
{
    QFile file(QString(":/levels/%1.json").arg(number, 2, 10, QChar('0')));
    if (!file.open(QIODevice::ReadOnly))
        return {.error = file.fileName() + ": " + file.errorString()};
    return parse(file.readAll(), file.fileName());
}

} // namespace blaster
