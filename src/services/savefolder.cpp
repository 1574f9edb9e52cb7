#include "services/savefolder.h"

#include "services/formatone.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QLockFile>
#include <QSaveFile>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

SaveFolder::SaveFolder(const QString &path, Access access, QObject *parent)
    : QObject(parent)
    , m_dir(QDir(path).absolutePath())
    , m_access(access)
{
    m_saver.setMaxThreadCount(1);
    m_retry.setSingleShot(true);
    m_retry.setInterval(5s);
    connect(&m_retry, &QTimer::timeout, this, &SaveFolder::retryDue);
}

SaveFolder::~SaveFolder()
{
    flush();
}

QStringList SaveFolder::find(const QString &pattern) const
{
    return QDir(m_dir.path()).entryList({pattern}, QDir::Files, QDir::Time);
}

SaveFolder::Reading SaveFolder::read(const QString &name, const Reader &reader) const
{
    QFile file(m_dir.filePath(name));
    const auto refuse = [&](SaveTrouble::Kind kind, const QString &cause) {
        return Reading{.trouble = SaveTrouble{kind, file.fileName(), cause}};
    };

    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        return refuse(SaveTrouble::Unreadable, file.errorString());
    if (file.size() > LargestFile)
        return refuse(SaveTrouble::Damaged, tr("larger than %1 MiB").arg(LargestFile >> 20));

    QJsonParseError error;
    QJsonObject contents = QJsonDocument::fromJson(file.readAll(), &error).object();
    if (error.error != QJsonParseError::NoError)
        return refuse(SaveTrouble::Damaged, tr("unreadable from byte %1").arg(error.offset));

    if (contents.value("version"_L1).toDouble() > FormatVersion)
        return refuse(SaveTrouble::Newer, {});
    if (contents.value("version"_L1) == 1)
        contents = renumberStages(name, contents);
    if (const fields::Error error =
            contents.isEmpty() ? fields::BadValue{u"/version"_s} : reader(contents))
        return refuse(SaveTrouble::Damaged, tr("wrong value at %1").arg(error->path));
    return {.found = true};
}

bool SaveFolder::settle(const Reading &reading)
{
    if (m_access == Access::ReadOnly)
        return false;
    if (!reading.trouble)
        return true;

    SaveTrouble trouble = *reading.trouble;
    if (trouble.kind <= SaveTrouble::Flawed) {
        const QString stamp = QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz");
        const QString aside = trouble.path + ".damaged-" + stamp;
        if (trouble.kind == SaveTrouble::Damaged ? QFile::rename(trouble.path, aside)
                                                 : QFile::copy(trouble.path, aside))
            trouble.path = aside;
        else
            trouble.kind = SaveTrouble::Unreadable;
    }
    report(trouble);
    return trouble.kind <= SaveTrouble::Flawed;
}

bool SaveFolder::write(const QString &name, QJsonObject contents)
{
    contents.insert("version"_L1, FormatVersion);
    const QByteArray bytes = QJsonDocument(contents).toJson(QJsonDocument::Compact);
    QSaveFile file(m_dir.filePath(name));
    // Qt 6.4's commit() overlooks a full disk if the bytes are still in its buffer.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size()
        && file.commit())
        return true;
    reportUnwritable(file.errorString());
    return false;
}

bool SaveFolder::remove(const QString &name)
{
    QFile file(m_dir.filePath(name));
    if (file.remove())
        return true;
    reportUnwritable(file.errorString());
    return false;
}

void SaveFolder::locked(const std::function<void()> &work)
{
    if (!m_dir.mkpath(m_dir.path())) {
        reportUnwritable(tr("the folder cannot be created"));
        return;
    }
    QLockFile lock(m_dir.filePath(u"lock"_s));
    // A program killed before it wrote its name into the lock can only be told by the lock's age.
    lock.setStaleLockTime(2s);
    // Only the first to find it taken waits, or a queue of work would wait many times over.
    if (lock.tryLock() || (!m_lockedOut.exchange(true) && lock.tryLock(4s))) {
        m_lockedOut = false;
        work();
    } else if (lock.error() == QLockFile::LockFailedError) {
        reportUnwritable(tr("another copy of Thumbcade keeps it locked"));
    } else if (lock.error() == QLockFile::PermissionError) {
        reportUnwritable(tr("permission denied"));
    } else {
        reportUnwritable(tr("the disk is full or failing"));
    }
}

void SaveFolder::later(std::function<void()> work)
{
    if (m_access == Access::ReadWrite)
        m_saver.start(std::move(work));
}

void SaveFolder::flush()
{
    m_saver.waitForDone();
}

void SaveFolder::flushBriefly()
{
    const QDeadlineTimer deadline(1s);
    while (!m_saver.waitForDone(5) && !m_lockedOut && !deadline.hasExpired()) { }
}

void SaveFolder::reportUnwritable(const QString &cause)
{
    report({SaveTrouble::Unwritable, m_dir.path(), cause});
}

void SaveFolder::report(const SaveTrouble &trouble)
{
    QMetaObject::invokeMethod(this, [this, trouble] {
        if (trouble.kind == SaveTrouble::Unwritable)
            m_retry.start();
        emit troubled(trouble);
    });
}
