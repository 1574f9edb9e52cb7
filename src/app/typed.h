#pragma once

#include <QStringList>

/// What people type on a command line, made plain.
namespace typed {

/// Without the full-width characters and stray spaces that input methods and copying leave.
inline QStringList tidy(QStringList words)
{
    for (QString &word : words)
        word = word.normalized(QString::NormalizationForm_KC).trimmed();
    return words;
}

/// The entry of `valid` that `word` means, or nothing.
inline QString match(QString word, const QStringList &valid)
{
    word.replace(u'-', u'_');
    for (const QString &candidate : valid) {
        if (candidate.compare(word, Qt::CaseInsensitive) == 0)
            return candidate;
    }
    return {};
}

} // namespace typed
