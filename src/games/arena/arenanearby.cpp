#include "games/arena/arenanearby.h"

#include "games/arena/arenaparty.h"

void ArenaNearby::setActive(bool on)
{
    if (on == active())
        return;
    m_finder = on ? std::make_unique<net::Finder>() : nullptr;
    if (on)
        connect(m_finder.get(), &net::Finder::changed, this, &ArenaNearby::roomsChanged);
    emit activeChanged();
    emit roomsChanged();
}

QVariantList ArenaNearby::rooms() const
{
    if (!m_finder)
        return {};
    QVariantList list;
    for (const net::Finder::Found &room : m_finder->rooms()) {
        const QString detail = room.advert.phase == net::Phase::Playing
            ? tr("%1 playing · Ask to join")
            : tr("%1 in the room · Ask to join");
        list << QVariantMap{{"name", ArenaParty::nameOf({.name = room.advert.host})},
                            {"detail", detail.arg(int(room.advert.people))},
                            {"url", room.url}};
    }
    return list;
}
