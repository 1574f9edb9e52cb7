#pragma once

#include "games/snake/rules/rules.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

/// The board, one row of the model for each cell, row by row. A move changes at most three.
class SnakeGrid : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SnakeGame has the grid")
    Q_PROPERTY(int columns READ columns CONSTANT FINAL)
    Q_PROPERTY(int rows READ rows CONSTANT FINAL)

public:
    /// A bulge is a body cell that holds swallowed food.
    enum Kind { Empty, Head, Body, Bulge, Wall };
    Q_ENUM(Kind)

    enum Role {
        KindRole = Qt::UserRole, ///< "kind": Kind
    };

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    static int columns() { return snake::Columns; }
    static int rows() { return snake::Rows; }

    void show(const snake::State &state);
    void follow(const snake::State &state, const Events &events);

private:
    void set(snake::Cell cell, Kind kind);

    std::array<Kind, snake::CellCount> m_kinds{};
    bool m_swallowing = false;
};
