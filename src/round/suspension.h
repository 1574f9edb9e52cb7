#pragma once

#include "round/mode.h"
#include "services/savefolder.h"

/// The file that holds one game's unfinished round. It is apart from the profile, so that damage
/// to it never costs a score.
class Suspension
{
public:
    using Restorer = std::function<fields::Fault(const Setup &, const QJsonValue &state)>;

    Suspension(SaveFolder *folder, const QString &gameId);

    bool exists() const { return m_folder->contains(m_name); }

    /// Returns whether there was a round, and `restore` took it.
    bool load(const Restorer &restore);

    /// `state` is called on the saving thread.
    void store(const Setup &setup, const std::function<QJsonValue()> &state);
    void discard();

private:
    /// Queues `change`, unless the file is one that must be left alone.
    void replace(std::function<void(SaveFolder &, const QString &name)> change);

    SaveFolder *m_folder;
    QString m_name;
};
