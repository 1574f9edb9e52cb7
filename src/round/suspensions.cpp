#include "round/suspensions.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace {

/// Format 1 gave a round no id, so its contents stand for one.
QString idOf(const QJsonObject &file)
{
    if (const QString id = file.value("id"_L1).toString(); !id.isEmpty())
        return id;
    return QCryptographicHash::hash(QJsonDocument(file).toJson(), QCryptographicHash::Sha256)
        .first(16)
        .toHex();
}

SaveFolder::Reading read(const SaveFolder &folder, const QString &name,
                         const SaveFolder::Reader &reader)
{
    SaveFolder::Reading reading = folder.read(name, reader);
    if (reading.trouble)
        reading.trouble->loss = Suspensions::tr("The paused round in it is lost.");
    return reading;
}

} // namespace

Suspensions::Suspensions(SaveFolder *folder, QObject *parent)
    : QObject(parent)
    , m_folder(folder)
{
    connect(folder, &SaveFolder::retryDue, this, &Suspensions::save);
}

Suspensions::~Suspensions()
{
    save();
    m_folder->flush();
}

bool Suspensions::has(const QString &game) const
{
    const Change unsaved = lastUnsaved(game);
    return unsaved ? bool(unsaved->state) : !filesOf(game).isEmpty();
}

bool Suspensions::load(const QString &game, const Restorer &restore)
{
    if (const Change unsaved = lastUnsaved(game))
        return unsaved->state && !restore(*unsaved);

    const auto reader = [&](const QJsonObject &file) -> fields::Error {
        SuspendedRound round{game, idOf(file), {}, [&] { return file.value("state"_L1); }};
        if (const fields::Error error = fields::read(file.value("setup"_L1), round.setup))
            return error->under(u"/setup"_s);
        if (const fields::Error error = restore(round))
            return error->under(u"/state"_s);
        return std::nullopt;
    };
    for (const QString &name : filesOf(game)) {
        const SaveFolder::Reading reading = read(*m_folder, name, reader);
        if (reading.found)
            return true;
        m_folder->settle(reading);
        emit changed();
    }
    return false;
}

void Suspensions::store(SuspendedRound round)
{
    {
        const QMutexLocker locker(&m_mutex);
        m_unsaved.removeIf([&](const Change &change) { return change->id == round.id; });
        m_unsaved.append(std::make_shared<const SuspendedRound>(std::move(round)));
    }
    save();
    emit changed();
}

Suspensions::Change Suspensions::lastUnsaved(const QString &game) const
{
    const QMutexLocker locker(&m_mutex);
    const auto last = std::find_if(m_unsaved.rbegin(), m_unsaved.rend(),
                                   [&](const Change &change) { return change->game == game; });
    return last == m_unsaved.rend() ? nullptr : *last;
}

QStringList Suspensions::filesOf(const QString &game) const
{
    return m_folder->find(u"round-%1.*json"_s.arg(game));
}

void Suspensions::save()
{
    m_folder->later([this] {
        QMutexLocker locker(&m_mutex);
        const QList<Change> changes = m_unsaved;
        locker.unlock();
        if (changes.isEmpty())
            return;
        m_folder->locked([&] {
            for (const Change &change : changes) {
                if (!write(*change))
                    continue;
                const QMutexLocker relocker(&m_mutex);
                m_unsaved.removeOne(change);
            }
        });
        QMetaObject::invokeMethod(this, &Suspensions::changed, Qt::QueuedConnection);
    });
}

bool Suspensions::write(const SuspendedRound &round)
{
    QString name;
    QJsonObject file;
    for (const QString &candidate : filesOf(round.game)) {
        m_folder->settle(read(*m_folder, candidate, [&](const QJsonObject &contents) {
            if (idOf(contents) == round.id) {
                name = candidate;
                file = contents;
            }
            return fields::Error();
        }));
    }
    if (!round.state)
        return name.isEmpty() || m_folder->remove(name);

    if (name.isEmpty()) {
        name = u"round-%1.json"_s.arg(round.game);
        if (m_folder->contains(name))
            name =
                u"round-%1.%2.json"_s.arg(round.game, QUuid::createUuid().toString(QUuid::Id128));
    }
    file.insert("id"_L1, round.id);
    file.insert("setup"_L1, fields::write(round.setup, file.value("setup"_L1)));
    file.insert("state"_L1, round.state());
    return m_folder->write(name, file);
}
