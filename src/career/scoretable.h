#pragma once

#include "services/profile.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

/// One top ten from the profile. It always has ten rows; an empty place has 0 points.
class ScoreTable : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A Round has the table")
    Q_PROPERTY(int best READ best NOTIFY bestChanged FINAL)

public:
    enum Role {
        PointsRole = Qt::UserRole, ///< "points": int
        DateRole,                  ///< "date": string, as 2027-01-31
    };

    explicit ScoreTable(Profile *profile, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    void setKey(const QString &key);
    const QString &key() const { return m_key; }
    int best() const { return m_scores.front().points; }

signals:
    void bestChanged();

private:
    void reload();

    Profile *m_profile;
    QString m_key;
    std::vector<Score> m_scores;
};
