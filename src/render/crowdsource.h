#pragma once

#include "render/batch.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <functional>

/// What a model offers a Crowd to draw.
class CrowdSource : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Models have crowd sources")

public:
    /// `draw` runs on the render thread while the GUI thread waits, so it may read the model.
    CrowdSource(std::function<void(Batch &)> draw, QObject *parent)
        : QObject(parent)
        , m_draw(std::move(draw))
    { }

    void draw(Batch &batch) const { m_draw(batch); }

signals:
    void changed();

private:
    std::function<void(Batch &)> m_draw;
};
