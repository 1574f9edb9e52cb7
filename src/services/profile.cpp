#include "services/profile.h"

#include <algorithm>

Profile::Profile(SaveFolder *folder, QObject *parent)
    : QObject(parent)
    , m_folder(folder)
    , m_file(folder)
{
    const bool troubled = m_file.read().trouble.has_value();
    m_data = m_file.data();
    // Settled from the event loop, so that the player is told in their language.
    if (troubled || m_file.lacksSpare())
        QMetaObject::invokeMethod(
            this, [this] { edit([](ProfileData &) { }); }, Qt::QueuedConnection);
    connect(folder, &SaveFolder::retryDue, this, &Profile::save);
}

Profile::~Profile()
{
    save();
    m_folder->flush();
}

void Profile::edit(const Edit &change)
{
    change(m_data);
    {
        const QMutexLocker locker(&m_mutex);
        m_unsaved.append(change);
    }
    save();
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

std::pair<QString, int> Profile::bestUnder(const QString &key) const
{
    std::pair<QString, int> top;
    for (const auto &[table, scores] : m_data.scores) {
        if ((table == key || table.startsWith(key + u'/')) && best(table) > top.second)
            top = {table, best(table)};
    }
    return top;
}

void Profile::save()
{
    m_folder->later([this] { merge(); });
}

void Profile::merge()
{
    QMutexLocker locker(&m_mutex);
    const QList<Edit> edits = m_unsaved;
    locker.unlock();
    if (edits.isEmpty())
        return;

    m_folder->locked([&] {
        if (!m_folder->settle(m_file.read()))
            return;
        ProfileData merged = m_file.data();
        for (const Edit &change : edits)
            change(merged);
        if (!m_file.write(std::move(merged)))
            return;

        locker.relock();
        m_unsaved.remove(0, edits.size());
        QMetaObject::invokeMethod(this, &Profile::adopt, Qt::QueuedConnection);
    });
}

void Profile::adopt()
{
    {
        // With edits waiting, the saving thread is at work on m_file and will call again.
        const QMutexLocker locker(&m_mutex);
        if (!m_unsaved.isEmpty())
            return;
        // Settings stay as this copy has them: another's must not change a round under way.
        m_data.scores = m_file.data().scores;
        m_data.progress = m_file.data().progress;
        m_data.sections = m_file.data().sections;
        m_data.receipts = m_file.data().receipts;
    }
    emit changed();
}
