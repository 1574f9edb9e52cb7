#pragma once

#include "games/spells/rules/state.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

/// A fixed pool of rows, one for each ghost that a wave can hold.
class SpellsGhosts : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SpellsGame has the ghosts")

public:
    enum Role {
        KindRole = Qt::UserRole, ///< "kind": string; empty for a row with nothing to show
        QueueRole,               ///< "queue": list of SymbolPen.Symbol; None for a hidden one
        AngleRole,               ///< "angle": real, in radians clockwise from the right
        DistanceRole,            ///< "distance": real, from 1 at the edge to 0 at the wizard
        FlinchRole,              ///< "flinch": real, from 1 just after a hit to 0
        ReturnsRole,             ///< "returns": int, the queues that a boss has still to come
    };

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    void show(const spells::State &state);

private:
    using Row = std::array<QVariant, ReturnsRole - KindRole + 1>;

    static Row rowOf(const spells::Ghost &ghost);

    std::vector<Row> m_rows = std::vector(spells::tuning.mostGhosts, rowOf({.ageMs = -1}));
};
