#pragma once

#include "services/profiledata.h"
#include "services/savefolder.h"

#include <QCoreApplication>

/// The profile on disk: its file, the spare copy of that, and the formats that both may be in.
class ProfileFile
{
    Q_DECLARE_TR_FUNCTIONS(ProfileFile)

public:
    explicit ProfileFile(SaveFolder *folder)
        : m_folder(folder)
    { }

    /// What was last read or written.
    const ProfileData &data() const { return m_data; }

    /// Takes all that is right in the file, and what is not from the spare. If neither can be
    /// parsed, data() stays as it is. Changes nothing on disk.
    SaveFolder::Reading read();

    /// Keeps the fields of the file that this version does not know.
    bool write(ProfileData data);

    bool lacksSpare() const;

private:
    SaveFolder::Reading read(const QString &name);
    /// Returns the paths of the values that are wrong.
    QStringList take(const QJsonObject &json);

    SaveFolder *m_folder;
    QJsonObject m_json;
    ProfileData m_data;
};
