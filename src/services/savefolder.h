#pragma once

#include "services/fields.h"

#include <QDir>
#include <QObject>
#include <QThreadPool>

#include <functional>

/// Why a file could not be read or written.
struct SaveTrouble
{
    enum Kind { Damaged, Newer, Unreadable, Unwritable };

    Kind kind = Damaged;
    QString path; ///< The file; for Damaged, where it now lies; for Unwritable, the folder.
    QString cause;
};

/// The folder of saved data: versioned JSON files, each replaced whole or not at all.
///
/// A file that cannot be understood is never overwritten. The file operations may be called from
/// any thread; later() runs them off the GUI thread, in order.
class SaveFolder : public QObject
{
    Q_OBJECT

public:
    static constexpr int FormatVersion = 1;
    static constexpr qint64 LargestFile = 16 << 20;

    enum class Access { ReadWrite, ReadOnly };

    struct Reading
    {
        bool found = false; ///< The file was there, and the reader took it.
        std::optional<SaveTrouble> trouble;
    };

    using Reader = std::function<fields::Fault(const QJsonObject &)>;

    SaveFolder(const QString &path, Access access, QObject *parent = nullptr);
    ~SaveFolder() override;

    bool contains(const QString &name) const { return m_dir.exists(name); }

    /// Hands the file's contents to `reader`. Changes nothing on disk and reports nothing.
    Reading read(const QString &name, const Reader &reader) const;

    /// Reports what `reading` ran into and sets a damaged file aside.
    /// Returns whether the name may now be written or removed.
    bool settle(const Reading &reading);

    bool write(const QString &name, QJsonObject contents);
    void remove(const QString &name);

    /// Runs `work` while no other copy of the program does the same.
    void locked(const std::function<void()> &work);

    /// Queues `work` for the saving thread. A read-only folder drops it.
    void later(std::function<void()> work);

    /// Waits for all queued work.
    void flush();

signals:
    void troubled(const SaveTrouble &trouble);
    /// A file has been written, removed or set aside.
    void changed();

private:
    void reportUnwritable(const QString &cause);

    const QDir m_dir;
    const Access m_access;
    QThreadPool m_saver;
};
