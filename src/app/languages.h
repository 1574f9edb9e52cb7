#pragma once

#include <QLocale>
#include <QTranslator>

/// Keeps the translations of one language in force.
class Languages
{
public:
    static QStringList all();

    /// The first of the user's languages that we have, or English.
    static QString bestFor(const QStringList &uiLanguages);

    /// Puts `language` in force; if it is not one of ours, the system's. Returns whether that
    /// changed anything.
    bool use(const QString &language);

    QString current() const { return m_current; }

private:
    QTranslator m_translator;
    QString m_current;
};
