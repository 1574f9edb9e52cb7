#include "services/savefolder.h"

#include <QDateTime>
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
}

SaveFolder::~SaveFolder()
{
    flush();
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
    const QJsonObject contents = QJsonDocument::fromJson(file.readAll(), &error).object();
    if (error.error != QJsonParseError::NoError)
        return refuse(SaveTrouble::Damaged, tr("unreadable from byte %1").arg(error.offset));

    const int version = contents.value("version"_L1).toInt();
    if (version > FormatVersion)
        return refuse(SaveTrouble::Newer, {});
    if (const fields::Fault fault = version < 1 ? u"/version"_s : reader(contents))
        return refuse(SaveTrouble::Damaged, tr("wrong value at %1").arg(*fault));
    return {.found = true};
}

bool SaveFolder::settle(const Reading &reading)
{
    if (m_access == Access::ReadOnly)
        return false;
    if (!reading.trouble)
        return true;

    SaveTrouble trouble = *reading.trouble;
    if (trouble.kind == SaveTrouble::Damaged) {
        const QString stamp = QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz");
        const QString aside = trouble.path + ".damaged-" + stamp;
        if (QFile::rename(trouble.path, aside))
            trouble.path = aside;
        else
            trouble.kind = SaveTrouble::Unreadable;
    }
    emit troubled(trouble);
    emit changed();
    return trouble.kind == SaveTrouble::Damaged;
}

bool SaveFolder::write(const QString &name, QJsonObject contents)
{
    contents.insert("version"_L1, FormatVersion);
    const QByteArray bytes = QJsonDocument(contents).toJson(QJsonDocument::Compact);
    QSaveFile file(m_dir.filePath(name));
    // Qt 6.4's commit() overlooks a full disk if the bytes are still in its buffer.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size()
        && file.commit()) {
        emit changed();
        return true;
    }
    reportUnwritable(file.errorString());
    return false;
}

void SaveFolder::remove(const QString &name)
{
    if (QFile::remove(m_dir.filePath(name)))
        emit changed();
}

void SaveFolder::locked(const std::function<void()> &work)
{
    QLockFile lock(m_dir.filePath(u"lock"_s));
    // A program killed before it wrote its name into the lock can only be told by the lock's age.
    lock.setStaleLockTime(2s);
    if (!m_dir.mkpath(m_dir.path()))
        reportUnwritable(tr("the folder cannot be created"));
    else if (lock.tryLock(10s))
        work();
    else if (lock.error() == QLockFile::LockFailedError)
        reportUnwritable(tr("another copy of Thumbcade keeps it locked"));
    else if (lock.error() == QLockFile::PermissionError)
        reportUnwritable(tr("permission denied"));
    else
        reportUnwritable(tr("the disk is full or failing"));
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

void SaveFolder::reportUnwritable(const QString &cause)
{
    emit troubled({SaveTrouble::Unwritable, m_dir.path(), cause});
}
