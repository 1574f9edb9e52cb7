#include "app/languages.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

QStringList Languages::all()
{
    return {u"en"_s, u"zh_CN"_s, u"zh_TW"_s};
}

QString Languages::bestFor(const QStringList &uiLanguages)
{
    for (const QString &name : uiLanguages) {
        const QLocale locale(name);
        if (locale.language() == QLocale::Chinese)
            return locale.script() == QLocale::TraditionalHanScript ? u"zh_TW"_s : u"zh_CN"_s;
        if (locale.language() == QLocale::English)
            break;
    }
    return u"en"_s;
}

bool Languages::use(const QString &language)
{
    const QString wanted =
        all().contains(language) ? language : bestFor(QLocale::system().uiLanguages());
    if (std::exchange(m_current, wanted) == wanted)
        return false;
    QCoreApplication::removeTranslator(&m_translator);
    if (m_translator.load(u":/translations/thumbcade_"_s + wanted))
        QCoreApplication::installTranslator(&m_translator);
    return true;
}
