#pragma once

#include "round/mode.h"
#include "round/simulation.h"
#include "services/savefolder.h"

#include <QMutex>

#include <memory>

struct SuspendedRound
{
    QString game;
    QString id; ///< Stays the same through every suspension of one round.
    Setup setup;
    Snapshot state;
};

/// The unfinished rounds of all games. Each has a file, apart from the profile, so that damage to
/// it never costs a score. Until its file is written, a round is kept in memory.
///
/// A game has one at most, unless two copies of the program have each suspended their own.
class Suspensions : public QObject
{
    Q_OBJECT

public:
    using Restorer = std::function<fields::Error(const SuspendedRound &)>;

    explicit Suspensions(SaveFolder *folder, QObject *parent = nullptr);
    ~Suspensions() override;

    bool has(const QString &game) const;

    /// Returns whether the game had a round, and `restore` took it.
    bool load(const QString &game, const Restorer &restore);

    void store(SuspendedRound round);
    void discard(const QString &game, const QString &id) { store({game, id}); }

signals:
    void changed();

private:
    /// One without a state is to be removed.
    using Change = std::shared_ptr<const SuspendedRound>;

    Change lastUnsaved(const QString &game) const;
    QStringList filesOf(const QString &game) const;
    void save();
    bool write(const SuspendedRound &round);

    SaveFolder *m_folder;
    mutable QMutex m_mutex; ///< Guards m_unsaved.
    QList<Change> m_unsaved;
};
