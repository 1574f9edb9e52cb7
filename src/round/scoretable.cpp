#include "round/scoretable.h"

#include <QDate>

ScoreTable::ScoreTable(Profile *profile, QObject *parent)
    : QAbstractListModel(parent)
    , m_profile(profile)
    , m_scores(Profile::TableSize)
{
    connect(profile, &Profile::changed, this, &ScoreTable::reload);
}

int ScoreTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : Profile::TableSize;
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

int ScoreTable::add(int points)
{
    return m_profile->addScore(m_key, {points, QDate::currentDate().toString(Qt::ISODate)});
}

void ScoreTable::reload()
{
    m_scores = m_profile->table(m_key);
    m_scores.resize(Profile::TableSize);
    emit dataChanged(index(0), index(Profile::TableSize - 1));
    emit bestChanged();
}
