#include "games/lab/labsymbols.h"

#include "input/symbolpen.h"

LabSymbols::LabSymbols(Progress *progress, QObject *parent)
    : QObject(parent)
    , m_progress(progress)
{
    connect(progress, &Progress::changed, this, &LabSymbols::readChanged);
}

QVariantList LabSymbols::thinned() const
{
    return SymbolPen::toList(m_code.points);
}

QVariantList LabSymbols::ranking() const
{
    if (m_stroke.empty())
        return {};
    Matcher matcher = builtInMatcher();
    for (const auto &[label, stroke] : saved())
        matcher.learn(label.toStdString(), stroke);
    QVariantList best;
    for (const auto &[label, distance] : matcher.ranking(m_stroke)) {
        if (best.size() < 3)
            best.append(
                QVariantMap{{"label", QString::fromStdString(label)}, {"distance", distance}});
    }
    return best;
}

bool LabSymbols::teachable() const
{
    return m_code.points.size() > 1 && std::ssize(saved()) < MostTaught;
}

QStringList LabSymbols::taught() const
{
    QStringList labels;
    for (const auto &[label, stroke] : saved())
        labels.append(label);
    return labels;
}

void LabSymbols::read(const QVariantList &trail)
{
    m_stroke.clear();
    for (const QVariant &point : trail)
        m_stroke.push_back(Vec2::of(point.toPointF()));
    m_code = DirectionCode::of(m_stroke);
    emit readChanged();
}

void LabSymbols::teach()
{
    if (!teachable())
        return;
    m_progress->editSection<Strokes>(Section, [stroke = m_stroke](Strokes &strokes) {
        int number = 1;
        while (!strokes.try_emplace(QString::number(number), stroke).second)
            ++number;
    });
}

void LabSymbols::forget(const QString &label)
{
    m_progress->editSection<Strokes>(Section, [label](Strokes &strokes) { strokes.erase(label); });
}

QVariantList LabSymbols::outline(const QString &label) const
{
    QVariantList points;
    if (const std::optional<StrokeShape> shape = StrokeShape::of(saved()[label])) {
        for (int i = 0; i < StrokeShape::Segments; ++i)
            points.append(QPointF(std::clamp(shape->x[i] / 2, -1.0F, 1.0F),
                                  std::clamp(shape->y[i] / 2, -1.0F, 1.0F)));
    }
    return points;
}

LabSymbols::Strokes LabSymbols::saved() const
{
    return m_progress->section<Strokes>(Section);
}
