#pragma once

#include "games/jump/rules/rules.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

/// A fixed pool of blocks: each new one takes the row, and so the delegate, of the oldest.
class JumpBlocks : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("JumpGame has the blocks")

public:
    enum Role {
        DesignRole = Qt::UserRole, ///< "design": string; empty for a row not yet in use
        RoundRole,                 ///< "round": bool, a cylinder
        CentreRole,                ///< "centre": point, of the top face on the screen, in units
        HalfSizeRole,              ///< "halfSize": real
        AgeRole,                   ///< "age": int; 0 for the target, 1 underfoot, and so on
        BonusRole,                 ///< "bonus": int
    };

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    void show(const jump::State &state);

private:
    std::deque<jump::Block> m_blocks;
    int m_targetRow = 0;
};
