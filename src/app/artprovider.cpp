#include "app/artprovider.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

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
    return image;
}
