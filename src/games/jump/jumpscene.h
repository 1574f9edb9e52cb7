#pragma once

#include "games/jump/pose.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

/// A fixed pool of blocks: each new one takes the row, and so the delegate, of the oldest. The last
/// row is for the other way of a fork.
class JumpBlocks : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("JumpGame has the blocks")

public:
    /// Those without a comment are jump::BlockPose's, under the same names.
    enum Role {
        DesignRole = Qt::UserRole, ///< The name of its picture; empty for a row not in use.
        RoundRole,                 ///< It is a cylinder.
        BonusRole,                 ///< Paid for waiting on it.
        NumberRole,
        WorldRole,
        AgeRole,
        CentreRole,
        HomeRole,
        TrackRole,
        WheelRole,
        HalfSizeRole,
        FullSizeRole,
        DropRole,
        PresenceRole,
        StrainRole,
        ScenicRole,
        GemRole,
    };

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    void show(const jump::State &state, float aheadMs);

private:
    void setRow(int row, const jump::BlockPose &pose);

    std::array<jump::BlockPose, jump::tuning.blocksKept + 1> m_poses;
};
