#include "services/profilefile.h"

#include <QDate>

namespace {

constexpr QLatin1String MainName("profile.json");
constexpr QLatin1String SpareName("profile.spare.json");

/// Format 1 had one table for all of a game's Dailies. Now each day has its own.
void splitDailies(ProfileData &data)
{
    for (auto &[key, table] : data.scores) {
        if (!key.endsWith(u"/daily"))
            continue;
        std::erase_if(table, [&, key = key](const Score &score) {
            const bool dated = QDate::fromString(score.date, Qt::ISODate).isValid();
            if (dated)
                data.addScore(key + u'/' + score.date, score);
            return dated;
        });
    }
    std::erase_if(data.scores, [](const auto &entry) { return entry.second.empty(); });
}

/// Drops the entries that a wrong value has left without meaning.
void dropRemnants(ProfileData &data)
{
    for (auto &[key, table] : data.scores)
        std::erase_if(table, [](const Score &score) { return score.points <= 0; });
    std::erase_if(data.settings.keys, [](const auto &entry) {
        return entry.second.identity == ChosenKey::None && !entry.second.label.isEmpty();
    });
}

/// `json`, which lies at `path`, with each faulty value that `spare` has too replaced by that.
QJsonValue withSpareValues(const QJsonValue &json, const QJsonValue &spare, const QString &path,
                           const QStringList &faults)
{
    if (faults.contains(path) && !spare.isUndefined())
        return spare;
    if (json.isObject()) {
        QJsonObject object = json.toObject();
        for (const QString &key : object.keys())
            object.insert(key, withSpareValues(json[key], spare[key], path + u'/' + key, faults));
        return object;
    }
    // In a list of another length, the same place holds something else.
    if (!json.isArray() || json.toArray().size() != spare.toArray().size())
        return json;
    QJsonArray array;
    for (qsizetype i = 0; i < json.toArray().size(); ++i)
        array.append(withSpareValues(json[i], spare[i], path + u'/' + QString::number(i), faults));
    return array;
}

} // namespace

SaveFolder::Reading ProfileFile::read()
{
    SaveFolder::Reading reading = read(MainName);
    if (reading.found || (reading.trouble && reading.trouble->kind != SaveTrouble::Damaged))
        return reading;

    SaveFolder::Reading spare = read(SpareName);
    if (spare.trouble && spare.trouble->kind == SaveTrouble::Newer)
        return spare;
    if (reading.trouble) {
        reading.trouble->loss = m_json.isEmpty()
            ? tr("There is no good copy of it, so scores, progress and settings start afresh.")
            : tr("Its last good copy has taken its place, and nothing was lost.");
    }
    return reading;
}

bool ProfileFile::write(ProfileData data)
{
    QJsonObject json = fields::write(data, m_json).toObject();
    for (const QString &name : data.sections.keys())
        json.insert(name, data.sections.value(name));
    // The spare goes first, so that it is never behind.
    m_folder->write(SpareName, json);
    if (!m_folder->write(MainName, json))
        return false;
    m_json = std::move(json);
    m_data = std::move(data);
    return true;
}

bool ProfileFile::lacksSpare() const
{
    return m_folder->contains(MainName) && !m_folder->contains(SpareName);
}

SaveFolder::Reading ProfileFile::read(const QString &name)
{
    QStringList faults;
    SaveFolder::Reading reading = m_folder->read(name, [&](const QJsonObject &json) {
        faults = take(json);
        return fields::Error();
    });
    if (faults.isEmpty())
        return reading;

    bool mended = false;
    m_folder->read(SpareName, [&](const QJsonObject &spare) {
        mended = take(withSpareValues(m_json, spare, {}, faults).toObject()).isEmpty();
        return fields::Error();
    });
    constexpr int MostNamed = 4;
    const QString named =
        faults.mid(0, MostNamed).join(u", ") + (faults.size() > MostNamed ? ", …" : "");
    reading.trouble = {SaveTrouble::Flawed, m_folder->pathOf(name),
                       SaveFolder::tr("wrong value at %1").arg(named),
                       mended ? tr("Its last good copy has taken its place, and nothing was lost.")
                              : tr("Only what was wrong has been reset; all else is kept.")};
    return reading;
}

QStringList ProfileFile::take(const QJsonObject &json)
{
    m_json = json;
    m_data = {.sections = json};
    m_data.sections.remove("version");
    m_data.fields([this](const char *name, auto &) { m_data.sections.remove(name); });
    QStringList faults = fields::salvage(json, m_data);
    dropRemnants(m_data);
    splitDailies(m_data);
    return faults;
}
