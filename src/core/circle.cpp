#include "core/circle.h"

#include "core/random.h"

namespace {

/// The slack keeps a point that lies on the circle, or repeats one that does, from rounding
/// outside.
bool holds(const Circle &circle, Vec2 point)
{
    return distance(circle.centre, point) <= circle.radius * 1.00001F + 1e-3F;
}

Circle across(Vec2 a, Vec2 b)
{
    return {lerp(a, b, 0.5F), distance(a, b) / 2};
}

Circle through(Vec2 a, Vec2 b, Vec2 c)
{
    const Vec2 ab = b - a;
    const Vec2 ac = c - a;
    const float area = cross(ab, ac);
    if (std::abs(area) <= 1e-6F * ab.length() * ac.length())
        return std::max({across(a, b), across(a, c), across(b, c)},
                        [](Circle p, Circle q) { return p.radius < q.radius; });
    const Vec2 offset =
        (ab * ac.lengthSquared() - ac * ab.lengthSquared()).perpendicular() / (2 * area);
    return {a + offset, offset.length()};
}

} // namespace

Circle enclosingCircle(std::vector<Vec2> points)
{
    // In order along a curve, every point would lie outside the circle of those before it.
    Random random;
    for (int i = int(points.size()) - 1; i > 0; --i)
        std::swap(points[i], points[random.below(i + 1)]);

    // A point outside the circle of the earlier ones lies on the edge of the circle that holds it
    // too.
    Circle circle{points.empty() ? Vec2{} : points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (holds(circle, points[i]))
            continue;
        circle = {points[i]};
        for (std::size_t j = 0; j < i; ++j) {
            if (holds(circle, points[j]))
                continue;
            circle = across(points[i], points[j]);
            for (std::size_t k = 0; k < j; ++k) {
                if (!holds(circle, points[k]))
                    circle = through(points[i], points[j], points[k]);
            }
        }
    }
    return circle;
}
