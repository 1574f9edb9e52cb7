#include "career/scoretable.h"

ScoreTable::ScoreTable(Profile *profile, QObject *parent)
    : QAbstractListModel(parent)
    , m_profile(profile)
    , m_scores(ProfileData::TableSize)
{
    connect(profile, &Profile::changed, this, &ScoreTable::reload);
}

int ScoreTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ProfileData::TableSize;
}

QVariant ScoreTable::data(const QModelIndex &index, int role) const
{
    const Score &score = m_scores.at(index.row());
    switch (role) {
    case PointsRole:
        return score.points;
    case DateRole:
        return score.date;
    default:
        return {};
    }
}

QHash<int, QByteArray> ScoreTable::roleNames() const
{
    return {{PointsRole, "points"}, {DateRole, "date"}};
}

void ScoreTable::setKey(const QString &key)
{
    m_key = key;
    reload();
}

void ScoreTable::reload()
{
    m_scores = m_profile->table(m_key);
    m_scores.resize(ProfileData::TableSize);
    emit dataChanged(index(0), index(ProfileData::TableSize - 1));
    emit bestChanged();
}
