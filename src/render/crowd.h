#pragma once

#include "render/crowdsource.h"

#include <QImage>
#include <QPointer>
#include <QQuickItem>

#include <future>

/// Draws all the sprites of a source in one draw call. It does not clip them to its bounds.
class Crowd : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(CrowdSource *source READ source WRITE setSource NOTIFY sourceChanged FINAL)
    /// The path of an SVG file laid out as Batch describes. White takes a sprite's tint fully.
    /// With none, each sprite is a plain opaque box, which spares drawing whatever lies behind it.
    Q_PROPERTY(QString sheet MEMBER m_sheet WRITE setSheet NOTIFY viewChanged FINAL)
    /// The point of the scene that is in the middle.
    Q_PROPERTY(QPointF centre MEMBER m_centre NOTIFY viewChanged FINAL)
    /// Pixels to the unit.
    Q_PROPERTY(qreal zoom MEMBER m_zoom NOTIFY viewChanged FINAL)

public:
    explicit Crowd(QQuickItem *parent = nullptr);

    CrowdSource *source() const { return m_source; }
    void setSource(CrowdSource *source);
    void setSheet(const QString &path);

signals:
    void sourceChanged();
    void viewChanged();

protected:
    QSGNode *updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData *) override;
    void geometryChange(const QRectF &newGeometry, const QRectF &oldGeometry) override;

private:
    QPointer<CrowdSource> m_source;
    QString m_sheet;
    /// Painted on another thread, and kept for when the scene graph is rebuilt, as on a return to
    /// the app.
    std::shared_future<QImage> m_picture;
    QString m_sheetOfNode;
    QPointF m_centre;
    qreal m_zoom = 1;
    Batch m_batch;
};
