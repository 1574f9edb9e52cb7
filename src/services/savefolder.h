#pragma once

#include "services/fields.h"

#include <QDir>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <functional>

/// Why a file could not be read or written.
struct SaveTrouble
{
    enum Kind {
        Damaged,
        Flawed, ///< Some of its values are wrong, and the rest were taken.
        Newer,
        Unreadable,
        Unwritable,
    };

    Kind kind = Damaged;
    QString path; ///< The file; once settled, where it is kept; for Unwritable, the folder.
    QString cause;
    QString loss; ///< For Damaged and Flawed, a sentence on what it has cost the player.
};

/// The folder of saved data: versioned JSON files, each replaced whole or not at all.
///
/// A file that cannot be understood is never overwritten. The file operations may be called from
/// any thread; later() runs them off the GUI thread, in order.
class SaveFolder : public QObject
{
    Q_OBJECT

public:
    static constexpr int FormatVersion = 2;
    static constexpr qint64 LargestFile = 16 << 20;

    enum class Access { ReadWrite, ReadOnly };

    struct Reading
    {
        bool found = false; ///< The file was there, and the reader took it.
        std::optional<SaveTrouble> trouble;
    };

    using Reader = std::function<fields::Error(const QJsonObject &)>;

    SaveFolder(const QString &path, Access access, QObject *parent = nullptr);
    ~SaveFolder() override;

    QString pathOf(const QString &name) const { return m_dir.filePath(name); }
    bool contains(const QString &name) const { return m_dir.exists(name); }

    /// The files whose names match a wildcard pattern, the one last written first.
    QStringList find(const QString &pattern) const;

    /// Hands the file's contents to `reader`. Changes nothing on disk and reports nothing.
    Reading read(const QString &name, const Reader &reader) const;

    /// Reports what `reading` ran into and sets a damaged file, or a copy of a flawed one, aside.
    /// Returns whether the name may now be written or removed.
    bool settle(const Reading &reading);

    bool write(const QString &name, QJsonObject contents);
    bool remove(const QString &name);

    /// Runs `work` while no other copy of the program does the same.
    void locked(const std::function<void()> &work);

    /// Queues `work` for the saving thread. A read-only folder drops it.
    void later(std::function<void()> work);

    /// Waits for all queued work.
    void flush();

    /// The same, for the GUI thread: gives up after a second, or at once if another copy of the
    /// program is in the way.
    void flushBriefly();

signals:
    void troubled(const SaveTrouble &trouble);
    /// Some seconds have passed since a write failed.
    void retryDue();

private:
    void reportUnwritable(const QString &cause);
    /// From any thread.
    void report(const SaveTrouble &trouble);

    const QDir m_dir;
    const Access m_access;
    std::atomic<bool> m_lockedOut = false;
    QTimer m_retry;
    QThreadPool m_saver;
};
