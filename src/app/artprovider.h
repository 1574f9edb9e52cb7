#pragma once

#include <QQuickImageProvider>

/// Draws our SVG files at the size asked for.
///
///     image://art/snake/head          qml/games/snake/art/head.svg
///     image://art/icons/play/#ffcc00  resources/art/icons/play.svg, with that `currentColor`
///     image://art/stroke/15/9,9,91,91 a line 15 wide through those points, in a square of 100
class ArtProvider : public QQuickImageProvider
{
public:
    ArtProvider()
        : QQuickImageProvider(Image)
    { }

    QImage requestImage(const QString &id, QSize *size, const QSize &requestedSize) override;
};
