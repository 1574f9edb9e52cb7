#include "input/recogniser/matcher.h"

namespace {

constexpr float ReorderPenalty = 1.2F;
constexpr float MovementFloor = 0.04F;
/// A template whose picture is this many times further off than the nearest's is not warped.
constexpr float Hopeless = 2.2F;

} // namespace

bool Matcher::learn(const std::string &label, std::span<const Vec2> points, Order order)
{
    const std::optional<StrokeShape> shape = StrokeShape::of(points);
    if (shape)
        m_templates.push_back({label, *shape, order});
    return shape.has_value();
}

std::optional<Matcher::Match> Matcher::nearest(std::span<const Vec2> points) const
{
    const std::optional<StrokeShape> stroke = StrokeShape::of(points);
    if (!stroke || m_templates.empty())
        return std::nullopt;

    std::vector<float> pictures;
    pictures.reserve(m_templates.size());
    for (const Template &candidate : m_templates)
        pictures.push_back(stroke->pictureDistance(candidate.shape));
    const float limit = Hopeless * *std::ranges::min_element(pictures) + 0.01F;

    std::optional<Match> best;
    for (std::size_t i = 0; i < m_templates.size(); ++i) {
        if (pictures[i] > limit)
            continue;
        const float distance = m_templates[i].distanceTo(*stroke, pictures[i]);
        if (!best || distance < best->distance)
            best = {m_templates[i].label, distance};
    }
    return best;
}

std::vector<Matcher::Match> Matcher::ranking(std::span<const Vec2> points) const
{
    const std::optional<StrokeShape> stroke = StrokeShape::of(points);
    if (!stroke)
        return {};
    std::vector<Match> matches;
    for (const Template &candidate : m_templates) {
        const float distance =
            candidate.distanceTo(*stroke, stroke->pictureDistance(candidate.shape));
        const auto known = std::ranges::find(matches, candidate.label, &Match::label);
        if (known == matches.end())
            matches.push_back({candidate.label, distance});
        else
            known->distance = std::min(known->distance, distance);
    }
    std::ranges::sort(matches, {}, &Match::distance);
    return matches;
}

float Matcher::Template::distanceTo(const StrokeShape &stroke, float pictureDistance) const
{
    const float reordered = stroke.movementDistance(shape.alignedTo(stroke))
        * (order == Order::Any ? 1 : ReorderPenalty);
    return (MovementFloor + std::min(stroke.movementDistance(shape), reordered)) * pictureDistance;
}
