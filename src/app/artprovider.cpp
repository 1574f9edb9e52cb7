#include "app/artprovider.h"

#include "render/artlog.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

#include <span>

namespace {

/// Empty if there is no such picture.
QByteArray svgOf(const QString &name)
{
    if (name.startsWith("stroke/"))
        return R"(<svg viewBox="0 0 100 100"><polyline fill="none" stroke="currentColor" )"
               R"(stroke-linecap="round" stroke-linejoin="round" stroke-width=")"
            + name.section('/', 1, 1).toLatin1() + R"(" points=")" + name.section('/', 2).toLatin1()
            + R"("/></svg>)";
    QFile file(":/art/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QImage ArtProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    const QByteArray text =
        svgOf(id.section("/#", 0, 0))
            .replace("currentColor", '#' + id.section("/#", 1).right(6).toLatin1());
    if (text.isEmpty())
        return {};
    QSvgRenderer svg(text);

    *size = svg.defaultSize();
    QImage image(requestedSize.isEmpty() ? *size : requestedSize,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QRectF bounds(image.rect());
    // Qt SVG does not read this attribute.
    if (text.contains(R"(preserveAspectRatio="xMidYMid slice")")) {
        bounds.setSize(svg.viewBoxF().size().scaled(bounds.size(), Qt::KeepAspectRatioByExpanding));
        bounds.moveCenter(QRectF(image.rect()).center());
    }
    svg.render(&painter, bounds);
    qCDebug(lcArt).noquote() << id << image.size();
    painter.end();

    // A picture without transparency is drawn without blending, and hides what is behind it.
    const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                           image.width() * image.height());
    if (std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; }))
        image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}
