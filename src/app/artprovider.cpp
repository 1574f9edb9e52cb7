#include "app/artprovider.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

#include <span>

QImage ArtProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    QFile file(":/art/" + id.section("/#", 0, 0) + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QSvgRenderer svg(
        file.readAll().replace("currentColor", '#' + id.section("/#", 1).right(6).toLatin1()));

    *size = svg.defaultSize();
    QImage image(requestedSize.isEmpty() ? *size : requestedSize,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    painter.end();

    // A picture without transparency is drawn without blending, and hides what is behind it.
    const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                           image.width() * image.height());
    if (std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; }))
        image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}
