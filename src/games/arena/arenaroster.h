#pragma once

#include <QAbstractListModel>
#include <QColor>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

/// A fixed number of places, each showing one snake or none: the leaders, name tags or friends'
/// markers.
class ArenaRoster : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("ArenaGame has the rosters")

public:
    enum Role {
        NameRole = Qt::UserRole, ///< "name": string; empty for an empty place
        ScoreRole,               ///< "score": int
        RankRole,                ///< "rank": int, from 1
        TintRole,                ///< "tint": color
        OwnRole,                 ///< "own": bool, the player's snake
        PersonRole,              ///< "person": bool, the snake of the player or of a friend
        OutRole,                 ///< "out": bool, dead for good
        SpotRole,                ///< "spot": point, just below the head, in units
    };

    struct Place
    {
        QString name;
        int score = 0;
        int rank = 0;
        QColor tint;
        bool own = false;
        bool person = false;
        bool out = false;
        QPointF spot;
    };

    ArenaRoster(int size, QObject *parent)
        : QAbstractListModel(parent)
        , m_places(size)
    { }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    void set(int row, const Place &place);

private:
    std::vector<Place> m_places;
};
