#include "input/symbolpen.h"

static_assert(SymbolPen::Circle + 1 == SymbolNames.size());

void SymbolPen::setSymbols(SymbolSet *symbols)
{
    if (m_symbols == symbols)
        return;
    m_symbols = symbols;
    emit symbolsChanged();
}

void SymbolPen::begin(int finger, QPointF position)
{
    m_strokes.insert(finger, {});
    move(finger, position);
}

void SymbolPen::move(int finger, QPointF position)
{
    constexpr std::size_t MostPoints = 512;
    const auto stroke = m_strokes.find(finger);
    if (stroke == m_strokes.end())
        return;
    std::vector<Vec2> &points = stroke->points;
    if (!points.empty() && distance(points.back(), Vec2::of(position)) < stroke->leastStep)
        return;
    if (points.size() == MostPoints) {
        for (std::size_t i = 0; i < MostPoints / 2; ++i)
            points[i] = points[2 * i];
        points.resize(MostPoints / 2);
        stroke->leastStep = std::min(12.0F, 2 * stroke->leastStep);
    }
    points.push_back(Vec2::of(position));
    read(*stroke);
    emit moved(finger);
}

void SymbolPen::end(int finger)
{
    if (!m_strokes.contains(finger))
        return;
    read(m_strokes.take(finger));
    emit finished(finger, symbol());
}

void SymbolPen::cancel()
{
    m_strokes.clear();
}

QVariantList SymbolPen::toList(std::span<const Vec2> points)
{
    QVariantList list;
    for (const Vec2 point : points)
        list.append(point.to<QPointF>());
    return list;
}

Path SymbolPen::toPath(const QVariantList &points)
{
    Path path;
    for (const QVariant &point : points)
        path.push_back(Vec2::of(point.toPointF()));
    return path;
}

void SymbolPen::read(const Stroke &stroke)
{
    m_last = stroke.points;
    m_reading = (m_symbols ? m_symbols->alphabet() : Alphabet::builtIn()).read(m_last, m_expected);
    emit changed();
}
