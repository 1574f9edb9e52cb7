#include "games/drift/pen.h"

namespace drift {

void Pen::line(Vec2 from, Vec2 to, Tint tint, float weight) const
{
    batch.addLine(Picture::Beam, from, to, weight * (2.5F + 3.2F / batch.zoom()), tint.glowing());
}

void Pen::trace(std::initializer_list<Vec2> points, Vec2 origin, Vec2 right, Tint tint,
                float weight) const
{
    const auto placed = [&](Vec2 point) {
        return origin + right * point.x + right.perpendicular() * point.y;
    };
    for (const Vec2 *point = points.begin() + 1; point < points.end(); ++point)
        line(placed(point[-1]), placed(*point), tint, weight);
}

void Pen::arc(Vec2 centre, float radius, float from, float sweep, Tint tint, float weight) const
{
    const int pieces = 1 + int(std::abs(sweep) * (3 + radius / 22));
    Vec2 last = centre + Vec2::fromAngle(from) * radius;
    for (int i = 1; i <= pieces; ++i) {
        const Vec2 next =
            centre + Vec2::fromAngle(from + sweep * float(i) / float(pieces)) * radius;
        line(last, next, tint, weight);
        last = next;
    }
}

void Pen::dashedRing(Vec2 centre, float radius, int dashes, float turn, Tint tint,
                     float weight) const
{
    const float apart = 2 * Pi / float(dashes);
    for (int i = 0; i < dashes; ++i)
        arc(centre, radius, turn + apart * float(i), apart / 2, tint, weight);
}

} // namespace drift
