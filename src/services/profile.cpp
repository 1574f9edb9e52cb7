#include "services/profile.h"

#include <algorithm>

namespace {

const QString FileName = QStringLiteral("profile.json");

SaveFolder::Reading readInto(ProfileData &data, const SaveFolder &folder)
{
    ProfileData fresh;
    SaveFolder::Reading reading =
        folder.read(FileName, [&](const QJsonObject &json) { return fields::read(json, fresh); });
    if (reading.found)
        data = std::move(fresh);
    return reading;
}

/// Of equal scores, the earlier keeps the higher place.
int insertScore(std::vector<Score> &table, const Score &score)
{
    const auto place = std::ranges::find_if(
        table, [&](const Score &other) { return other.points < score.points; });
    const int rank = int(place - table.begin()) + 1;
    if (rank > Profile::TableSize)
        return 0;
    table.insert(place, score);
    table.resize(std::min<std::size_t>(table.size(), Profile::TableSize));
    return rank;
}

} // namespace

Profile::Profile(SaveFolder *folder, QObject *parent)
    : QObject(parent)
    , m_folder(folder)
{
    const bool troubled = readInto(m_data, *folder).trouble.has_value();
    m_stored = m_data;
    // Settled from the event loop, so that the player is told in their language.
    if (troubled)
        QMetaObject::invokeMethod(
            this, [this] { edit([](ProfileData &) {}); }, Qt::QueuedConnection);
}

Profile::~Profile()
{
    m_folder->later([this] { merge(); });
    m_folder->flush();
}

void Profile::edit(const Edit &change)
{
    change(m_data);
    {
        const QMutexLocker locker(&m_mutex);
        m_unsaved.append(change);
    }
    m_folder->later([this] { merge(); });
    emit changed();
}

std::vector<Score> Profile::table(const QString &key) const
{
    const auto found = m_data.scores.find(key);
    return found == m_data.scores.end() ? std::vector<Score>() : found->second;
}

int Profile::best(const QString &key) const
{
    const std::vector<Score> scores = table(key);
    return scores.empty() ? 0 : scores.front().points;
}

int Profile::bestOfGame(const QString &game) const
{
    int points = 0;
    for (const auto &[key, scores] : m_data.scores) {
        if (key.startsWith(game + u'/'))
            points = std::max(points, best(key));
    }
    return points;
}

int Profile::addScore(const QString &key, const Score &score)
{
    std::vector<Score> scores = table(key);
    const int rank = score.points > 0 ? insertScore(scores, score) : 0;
    if (rank > 0)
        edit([key, score](ProfileData &data) { insertScore(data.scores[key], score); });
    return rank;
}

void Profile::merge()
{
    QMutexLocker locker(&m_mutex);
    const QList<Edit> edits = m_unsaved;
    locker.unlock();
    if (edits.isEmpty())
        return;

    m_folder->locked([&] {
        // If the file has gone or is damaged, what it last held takes its place.
        if (!m_folder->settle(readInto(m_stored, *m_folder)))
            return;
        ProfileData merged = m_stored;
        for (const Edit &change : edits)
            change(merged);
        if (!m_folder->write(FileName, fields::write(merged).toObject()))
            return;

        locker.relock();
        m_stored = std::move(merged);
        m_unsaved.remove(0, edits.size());
        QMetaObject::invokeMethod(this, &Profile::adopt, Qt::QueuedConnection);
    });
}

void Profile::adopt()
{
    {
        // With edits waiting, the saving thread is at work on m_stored and will call again.
        const QMutexLocker locker(&m_mutex);
        if (!m_unsaved.isEmpty())
            return;
        // Settings stay as this copy has them: another's must not change a round under way.
        m_data.scores = m_stored.scores;
        m_data.progress = m_stored.progress;
        m_data.symbols = m_stored.symbols;
    }
    emit changed();
}
