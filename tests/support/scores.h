#pragma once

#include "services/profile.h"

inline void addScore(Profile &profile, const QString &key, const Score &score)
{
    profile.edit([key, score](ProfileData &data) { data.addScore(key, score); });
}

inline QList<int> pointsIn(const Profile &profile, const QString &key)
{
    QList<int> points;
    for (const Score &score : profile.table(key))
        points.append(score.points);
    return points;
}
