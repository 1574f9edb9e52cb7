#include "services/settings.h"

Settings::Settings(Profile *profile, QObject *parent)
    : QObject(parent)
    , m_profile(profile)
    , m_values(profile->data().settings)
{ }

void Settings::overrideLanguage(const QString &language)
{
    m_values.language = language;
    emit changed();
}

void Settings::overrideFullScreen(bool on)
{
    m_values.fullScreen = on;
    emit changed();
}
