#include "app/gameinfo.h"

#include "app/catalogue.h"
#include "round/suspension.h"
#include "services/profile.h"

GameInfo::GameInfo(const CatalogueEntry &entry, SaveFolder *folder, const Profile *profile,
                   QObject *parent)
    : QObject(parent)
    , m_entry(entry)
    , m_folder(folder)
    , m_profile(profile)
{
    connect(profile, &Profile::changed, this, &GameInfo::changed);
    connect(folder, &SaveFolder::changed, this, &GameInfo::changed);
}

QString GameInfo::gameId() const
{
    return m_entry.id;
}

QColor GameInfo::accent() const
{
    return m_entry.accent;
}

QColor GameInfo::backdrop() const
{
    return m_entry.backdrop;
}

QUrl GameInfo::view() const
{
    return m_entry.view();
}

QString GameInfo::name() const
{
    return m_entry.translatedName();
}

QString GameInfo::tagline() const
{
    return m_entry.translatedTagline();
}

int GameInfo::best() const
{
    return m_profile->bestOfGame(m_entry.id);
}

bool GameInfo::suspended() const
{
    return Suspension(m_folder, m_entry.id).exists();
}
