#include "games/arena/arenaroster.h"

int ArenaRoster::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_places.size());
}

QVariant ArenaRoster::data(const QModelIndex &index, int role) const
{
    const Place &place = m_places.at(index.row());
    switch (role) {
    case NameRole:
        return place.name;
    case ScoreRole:
        return place.score;
    case RankRole:
        return place.rank;
    case TintRole:
        return place.tint;
    case OwnRole:
        return place.own;
    case PersonRole:
        return place.person;
    case OutRole:
        return place.out;
    case SpotRole:
        return place.spot;
    default:
        return {};
    }
}

QHash<int, QByteArray> ArenaRoster::roleNames() const
{
    return {{NameRole, "name"}, {ScoreRole, "score"},   {RankRole, "rank"}, {TintRole, "tint"},
            {OwnRole, "own"},   {PersonRole, "person"}, {OutRole, "out"},   {SpotRole, "spot"}};
}

void ArenaRoster::set(int row, const Place &place)
{
    const Place old = std::exchange(m_places.at(row), place);
    QList<int> roles;
    if (old.spot != place.spot)
        roles << SpotRole;
    if (old.score != place.score)
        roles << ScoreRole;
    if (old.name != place.name || old.rank != place.rank || old.tint != place.tint
        || old.own != place.own || old.person != place.person || old.out != place.out)
        roles << NameRole << RankRole << TintRole << OwnRole << PersonRole << OutRole;
    if (!roles.isEmpty())
        emit dataChanged(index(row), index(row), roles);
}
