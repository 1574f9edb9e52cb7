#include "render/ink.h"

#include "render/strokes.h"

namespace {

using enum strokes::Picture;

constexpr float FadeSeconds = 0.5F;

} // namespace

Ink::Ink(QObject *parent)
    : CrowdSource(
          [this](Batch &batch) {
              for (const Stroke &stroke : m_strokes)
                  drawStroke(batch, stroke);
          },
          parent)
{ }

bool Ink::drying() const
{
    return std::ranges::any_of(m_strokes, [](const Stroke &stroke) { return !stroke.finger; });
}

void Ink::trace(int finger, const QVariantList &points, QColor color)
{
    std::erase_if(m_strokes, [finger](const Stroke &stroke) { return stroke.finger == finger; });
    Stroke &stroke =
        m_strokes.emplace_back(Stroke{.finger = finger, .tint = Tint::of(color.rgb())});
    for (const QVariant &point : points)
        stroke.points.push_back(Vec2::of(point.toPointF()));
    emit changed();
}

void Ink::finish(int finger, bool fizzles)
{
    for (Stroke &stroke : m_strokes) {
        if (stroke.finger == finger) {
            stroke.finger.reset();
            stroke.fizzles = fizzles;
        }
    }
    emit dryingChanged();
}

void Ink::zap(QPointF from, QPointF to, QColor color)
{
    Stroke &stroke = m_strokes.emplace_back(Stroke{
        .points = {Vec2::of(from)}, .tint = Tint::of(color.rgb()), .faded = 0.35F, .weight = 0.4F});
    const Vec2 way = Vec2::of(to - from);
    const int legs = 2 + int(way.length() / float(2 * m_width));
    for (int i = 1; i <= legs; ++i) {
        const float aside = i < legs ? m_random.between(-1, 1) * float(m_width) : 0;
        stroke.points.push_back(Vec2::of(from) + way * (float(i) / float(legs))
                                + way.unit().perpendicular() * aside);
    }
    emit dryingChanged();
    emit changed();
}

void Ink::age(qreal seconds)
{
    for (Stroke &stroke : m_strokes)
        stroke.faded += stroke.finger ? 0 : float(seconds) / FadeSeconds;
    if (std::erase_if(m_strokes, [](const Stroke &stroke) { return stroke.faded >= 1; }) > 0)
        emit dryingChanged();
    emit changed();
}

void Ink::clear()
{
    m_strokes.clear();
    emit dryingChanged();
    emit changed();
}

void Ink::drawStroke(Batch &batch, const Stroke &stroke) const
{
    const std::vector<Vec2> &points = stroke.points;
    float length = 1;
    for (std::size_t i = 1; i < points.size(); ++i)
        length += distance(points[i - 1], points[i]);

    // It thins instead of fading, because its sprites overlap and would show through each other.
    const float widest =
        float(m_width) / 2 * stroke.weight * (1 - stroke.faded * stroke.faded * stroke.faded);
    const auto eachLeg = [&](auto draw) {
        float walked = 0;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec2 from = points[i > 0 ? i - 1 : 0];
            walked += distance(from, points[i]);
            draw(from, points[i], widest * (0.3F + 0.7F * std::sin(2.3F * walked / length)));
        }
    };

    if (stroke.fizzles) {
        Random scatter;
        eachLeg([&](Vec2, Vec2 at, float radius) {
            const Vec2 fall{scatter.between(-20, 20), scatter.between(0, 70) * stroke.faded};
            batch.add(Disc, at + fall * stroke.faded, radius * scatter.between(0.3F, 1),
                      Tint::of(0x9A9CB5).faded(1 - stroke.faded));
        });
        return;
    }
    Vec2 lastGlow{-1e6F, 0};
    eachLeg([&](Vec2, Vec2 at, float radius) {
        if (distance(at, lastGlow) > 2 * radius)
            batch.add(Glow, lastGlow = at, radius * (3 + 5 * stroke.faded),
                      stroke.tint.glowing().faded(0.5F * (1 - stroke.faded)));
    });
    eachLeg([&](Vec2 from, Vec2 at, float radius) {
        batch.addLine(Bar, from, at, radius, stroke.tint);
        batch.add(Disc, at, radius, stroke.tint);
    });
}
