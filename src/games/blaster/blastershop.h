#pragma once

#include "career/progress.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

/// The upgrades, ships and drones for sale, one a row.
class BlasterShop : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("BlasterGame has the shop")
    Q_PROPERTY(int coins READ coins NOTIFY coinsChanged FINAL)

public:
    enum Role {
        WareRole = Qt::UserRole, ///< "ware": string, its id
        OwnedRole,               ///< "owned": int
        MostRole,                ///< "most": int
        PriceRole,               ///< "price": int, of the next one
        SlotRole,                ///< "slot": string; "ship", "drone", or empty for an upgrade
        PlaceRole,               ///< "place": int, among the wares for its slot
        ChosenRole,              ///< "chosen": bool
    };

    BlasterShop(Progress *progress, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    int coins() const { return m_progress->value("coins"); }

    Q_INVOKABLE int countIn(const QString &slot) const;
    /// Does nothing if the ware is sold out or costs too much.
    Q_INVOKABLE void buy(int row);
    /// Switches to a ship or a drone that is owned.
    Q_INVOKABLE void choose(int row);

signals:
    void coinsChanged();

private:
    Progress *m_progress;
};
