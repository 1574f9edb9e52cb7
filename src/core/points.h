#pragma once

#include "core/vec2.h"

#include <QPointF>

// For models, which stand between the rules' vectors and QML's points.

constexpr QPointF toPoint(Vec2 vector)
{
    return {vector.x, vector.y};
}
constexpr Vec2 toVec2(QPointF point)
{
    return {float(point.x()), float(point.y())};
}
