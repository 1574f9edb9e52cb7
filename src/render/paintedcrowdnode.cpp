#include "render/paintedcrowdnode.h"

#include <QPainter>
#include <QQuickWindow>

#include <span>

namespace {

constexpr qsizetype CacheBytes = 16 << 20;

/// In 52 steps, so that a sprite that fades needs few tinted pictures.
int stepped(float level)
{
    return 5 * qRound(std::min(level, 255.0F) / 5);
}

QPoint pixelOf(Vec2 inSheet)
{
    return {qRound(inSheet.x * Batch::TextureWidth), qRound(inSheet.y * Batch::TextureHeight)};
}

} // namespace

PaintedCrowdNode::PaintedCrowdNode(QQuickWindow *window, QImage sheet)
    : m_window(window)
    , m_sheet(std::move(sheet))
    , m_tinted(CacheBytes)
{ }

void PaintedCrowdNode::fill(const Batch &batch)
{
    m_vertices.assign(batch.vertices(), batch.vertices() + 4 * batch.spriteCount());
    Vec2 least = m_vertices.empty() ? Vec2() : m_vertices.front().position;
    Vec2 most = least;
    for (const Batch::Vertex &vertex : m_vertices) {
        least = {std::min(least.x, vertex.position.x), std::min(least.y, vertex.position.y)};
        most = {std::max(most.x, vertex.position.x), std::max(most.y, vertex.position.y)};
    }
    m_bounds = QRectF(QPointF(least.x - 1, least.y - 1), QPointF(most.x + 1, most.y + 1));
    markDirty(DirtyMaterial);
}

void PaintedCrowdNode::render(const RenderState *state)
{
    auto *painter = static_cast<QPainter *>(m_window->rendererInterface()->getResource(
        m_window, QSGRendererInterface::PainterResource));
    // The region is in the window's coordinates, so it must be set before any transform.
    painter->setClipRegion(*state->clipRegion());
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    const QTransform toWindow = matrix()->toTransform();
    const auto opacity = float(inheritedOpacity());

    for (std::size_t i = 0; i < m_vertices.size(); i += 4) {
        const Batch::Vertex *corners = &m_vertices[i];
        const QRect picture(pixelOf(corners[0].inSheet),
                            pixelOf(corners[3].inSheet) - QPoint(1, 1));
        const Vec2 origin = corners[0].position;
        const Vec2 right = (corners[1].position - origin) / float(picture.width());
        const Vec2 down = (corners[2].position - origin) / float(picture.height());
        if (!std::isnormal(cross(right, down)))
            continue;

        // QPainter applies opacity after added light has saturated, so a glow's goes in its tint.
        const Tint tint = corners[0].tint;
        const bool glows = tint.alpha == 0;
        const float gain = glows ? opacity : 255 / float(tint.alpha);
        painter->setCompositionMode(glows ? QPainter::CompositionMode_Plus
                                          : QPainter::CompositionMode_SourceOver);
        painter->setOpacity(glows ? 1 : opacity / gain);
        painter->setTransform(QTransform(right.x, right.y, down.x, down.y, origin.x, origin.y)
                              * toWindow);
        if (m_sheet.isNull()) {
            painter->fillRect(QRect({}, picture.size()), QColor(tint.red, tint.green, tint.blue));
            continue;
        }
        painter->drawImage(
            QPointF(),
            tinted(picture,
                   qRgba(stepped(gain * float(tint.red)), stepped(gain * float(tint.green)),
                         stepped(gain * float(tint.blue)), glows ? 0 : 255)));
    }
}

const QImage &PaintedCrowdNode::tinted(const QRect &picture, QRgb tint)
{
    const quint64 key = quint64(picture.y() * Batch::TextureWidth + picture.x()) << 32 | tint;
    if (const QImage *known = m_tinted.object(key))
        return *known;

    auto *image = new QImage(m_sheet.copy(picture));
    for (QRgb &pixel :
         std::span(reinterpret_cast<QRgb *>(image->bits()), image->width() * image->height())) {
        pixel = qRgba(qRed(pixel) * qRed(tint) / 255, qGreen(pixel) * qGreen(tint) / 255,
                      qBlue(pixel) * qBlue(tint) / 255, qAlpha(pixel) * qAlpha(tint) / 255);
    }
    m_tinted.insert(key, image, image->sizeInBytes());
    return *image;
}
