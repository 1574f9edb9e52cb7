#pragma once

#include "render/batch.h"

#include <QCache>
#include <QImage>
#include <QSGRenderNode>

class QQuickWindow;

/// Draws a batch with QPainter, for Qt Quick's software back end, which skips geometry nodes.
class PaintedCrowdNode : public QSGRenderNode
{
public:
    PaintedCrowdNode(QQuickWindow *window, QImage sheet);

    void fill(const Batch &batch);

    void render(const RenderState *state) override;
    RenderingFlags flags() const override { return BoundedRectRendering; }
    QRectF rect() const override { return m_bounds; }

private:
    const QImage &tinted(const QRect &picture, QRgb tint);

    QQuickWindow *m_window;
    QImage m_sheet;
    std::vector<Batch::Vertex> m_vertices;
    QRectF m_bounds;
    QCache<quint64, QImage> m_tinted;
};
