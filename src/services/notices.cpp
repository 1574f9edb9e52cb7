#include "services/notices.h"

#include <QLoggingCategory>

namespace {
Q_LOGGING_CATEGORY(lcSaves, "thumbcade.saves")
}

Notices::Notices(const SaveFolder *folder, QObject *parent)
    : QObject(parent)
{
    connect(folder, &SaveFolder::troubled, this, &Notices::add);
}

QString Notices::current() const
{
    return m_held || m_waiting.isEmpty() ? QString() : describe(m_waiting.first());
}

void Notices::dismiss()
{
    if (m_waiting.isEmpty())
        return;
    m_waiting.removeFirst();
    emit currentChanged();
}

void Notices::add(const SaveTrouble &trouble)
{
    if (m_toldPaths.contains(trouble.path))
        return;
    m_toldPaths.insert(trouble.path);
    m_waiting.append(trouble);
    qCInfo(lcSaves).noquote() << describe(trouble);
    emit currentChanged();
}

QString Notices::describe(const SaveTrouble &trouble)
{
    const QString path = QDir::toNativeSeparators(trouble.path);
    switch (trouble.kind) {
    case SaveTrouble::Damaged:
    case SaveTrouble::Flawed:
        //: %2 is a sentence on what was lost.
        return tr("A saved file was damaged (%1). %2 The file is kept as %3")
            .arg(trouble.cause, trouble.loss, path);
    case SaveTrouble::Newer:
        return tr("%1 comes from a newer Thumbcade and is left untouched. You can play, but "
                  "nothing will be saved in it.")
            .arg(path);
    case SaveTrouble::Unreadable:
        return tr("%1 cannot be read (%2) and is left untouched. You can play, but nothing will "
                  "be saved in it.")
            .arg(path, trouble.cause);
    case SaveTrouble::Unwritable:
        break;
    }
    return tr("Thumbcade cannot save in %1 (%2). You can play, but new scores and paused rounds "
              "last only until you quit.")
        .arg(path, trouble.cause);
}
