#include "render/crowd.h"

#include "render/artlog.h"
#include "render/paintedcrowdnode.h"
#include "render/spritematerial.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGGeometryNode>
#include <QSvgRenderer>

#include <utility>

namespace {

const QSGGeometry::AttributeSet &vertexLayout()
{
    using Attribute = QSGGeometry::Attribute;
    static const Attribute attributes[] = {
        Attribute::createWithAttributeType(0, 2, QSGGeometry::FloatType,
                                           QSGGeometry::PositionAttribute),
        Attribute::createWithAttributeType(1, 2, QSGGeometry::FloatType,
                                           QSGGeometry::TexCoordAttribute),
        Attribute::createWithAttributeType(2, 4, QSGGeometry::UnsignedByteType,
                                           QSGGeometry::ColorAttribute),
    };
    static const QSGGeometry::AttributeSet layout{3, sizeof(Batch::Vertex), attributes};
    return layout;
}

QImage paintSheet(const QString &path)
{
    QImage image(Batch::TextureWidth, Batch::TextureHeight, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer sheet(path);
    for (const auto &[x, y, cell] : Batch::Copies)
        sheet.render(&painter, QRectF(x, y, cell * Batch::SheetCells, cell * Batch::SheetCells));
    return image;
}

class CrowdNode : public QSGGeometryNode
{
public:
    CrowdNode(QQuickWindow *window, const QImage &sheet)
        : m_material(sheet.isNull() ? nullptr : window->createTextureFromImage(sheet))
    {
        m_geometry.setDrawingMode(QSGGeometry::DrawTriangles);
        setGeometry(&m_geometry);
        setMaterial(&m_material);
    }

    /// The buffers change size in steps, and the spare room holds triangles of no area. That also
    /// keeps them from ever being empty: Qt 6.4 never draws a node that began so.
    void fill(const Batch &batch)
    {
        constexpr int Step = 64;
        const int room = (batch.spriteCount() / Step + 1) * Step;
        if (4 * room != m_geometry.vertexCount()) {
            m_geometry.allocate(4 * room, 6 * room);
            quint32 *index = m_geometry.indexDataAsUInt();
            for (quint32 first = 0; first < quint32(4 * room); first += 4) {
                for (const quint32 corner : {0, 1, 2, 2, 1, 3})
                    *index++ = first + corner;
            }
        }
        auto *vertices = static_cast<Batch::Vertex *>(m_geometry.vertexData());
        std::fill(std::copy_n(batch.vertices(), 4 * batch.spriteCount(), vertices),
                  vertices + 4 * room, Batch::Vertex{});
        markDirty(DirtyGeometry);
    }

private:
    QSGGeometry m_geometry{vertexLayout(), 0, 0, QSGGeometry::UnsignedIntType};
    SpriteMaterial m_material;
};

} // namespace

Crowd::Crowd(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &Crowd::viewChanged, this, &QQuickItem::update);
}

void Crowd::setSource(CrowdSource *source)
{
    if (source == m_source)
        return;
    if (m_source)
        m_source->disconnect(this);
    m_source = source;
    if (source)
        connect(source, &CrowdSource::changed, this, &QQuickItem::update);
    update();
    emit sourceChanged();
}

void Crowd::setSheet(const QString &path)
{
    if (std::exchange(m_sheet, path) == path)
        return;
    m_picture = {};
    if (!path.isEmpty()) {
        qCDebug(lcArt).noquote() << path;
        m_picture = std::async(std::launch::async, paintSheet, path);
    }
    emit viewChanged();
}

QSGNode *Crowd::updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData *)
{
    if (std::exchange(m_sheetOfNode, m_sheet) != m_sheet)
        delete std::exchange(oldNode, nullptr);
    const float zoom = std::max(1e-3F, float(m_zoom));
    m_batch.begin(Vec2::of(m_centre), Vec2{float(width()), float(height())} / (2 * zoom), zoom,
                  float(window()->effectiveDevicePixelRatio()));
    if (m_source)
        m_source->draw(m_batch);
    const auto filled = [this]<typename Node>(Node *node) {
        if (!node)
            node = new Node(window(), m_picture.valid() ? m_picture.get() : QImage());
        node->fill(m_batch);
        return node;
    };
    if (window()->rendererInterface()->graphicsApi() == QSGRendererInterface::Software)
        return filled(static_cast<PaintedCrowdNode *>(oldNode));
    return filled(static_cast<CrowdNode *>(oldNode));
}

void Crowd::geometryChange(const QRectF &newGeometry, const QRectF &oldGeometry)
{
    QQuickItem::geometryChange(newGeometry, oldGeometry);
    update();
}
