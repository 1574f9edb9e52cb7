#pragma once

#include "games/spells/stagehand.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

/// A fixed pool of rows, one for each ghost that a wave can hold. Lengths are in dp.
class SpellsGhosts : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SpellsGame has the ghosts")
    /// Where ghosts may be. The view sets it.
    Q_PROPERTY(QRectF field READ field WRITE setField NOTIFY fieldChanged FINAL)
    /// In a wide field, bosses and lessons come from the right rather than the left.
    Q_PROPERTY(bool mirrored READ mirrored WRITE setMirrored NOTIFY fieldChanged FINAL)
    Q_PROPERTY(QPointF wizard READ wizard NOTIFY wizardMoved FINAL)
    /// For each size of body, {size, names} with every picture that is shown at it.
    Q_PROPERTY(QVariantList wardrobe READ wardrobe CONSTANT FINAL)

public:
    enum Role {
        PictureRole = Qt::UserRole, ///< "picture": string; empty for a row with nothing to show
        SizeRole,                   ///< "size": real, of its body
        PlaceRole,                  ///< "place": point, of its body's middle
        QueueRole,                  ///< "queue": list of symbols; None for a hidden one
        FrontRole,                  ///< "front": int, how many of them are wanted at once
        HeldRole,                   ///< "held": int, the half of a pair that has been drawn
        MoodRole,                   ///< "mood": Mood
        TimeRole,   ///< "time": real, left until it arrives, on one scale for all from 1 to 0
        TrickRole,  ///< "trick": real, from 1 to 0 until its trick turns
        FlinchRole, ///< "flinch": real, from 1 just after a hit to 0
        SwellRole,  ///< "swell": real, the scale of its body
        TieRole,    ///< "tie": point, the way to the ghost that it is tied to
        BossRole,   ///< "boss": bool
    };

    enum Mood { Hostile, Friendly, Shut, Warded, Waiting, Banished };
    Q_ENUM(Mood)

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    QRectF field() const { return m_stagehand.field; }
    void setField(const QRectF &field);
    bool mirrored() const { return m_stagehand.mirrored; }
    void setMirrored(bool mirrored);
    QPointF wizard() const { return m_stagehand.wizard().to<QPointF>(); }
    static QVariantList wardrobe();

    /// Of an event's place.
    Q_INVOKABLE QPointF locate(QPointF place) const;

    /// After that much play. Without any, everything is put straight in its place.
    void show(const spells::State &state, std::optional<int> elapsedMs);

signals:
    void fieldChanged();
    void wizardMoved();

private:
    using Row = std::array<QVariant, BossRole - PictureRole + 1>;

    static Row emptyRow();
    Row rowOf(const spells::State &state, int index) const;

    spells::Stagehand m_stagehand;
    std::vector<Row> m_rows = std::vector(spells::tuning.mostGhosts, emptyRow());
};
