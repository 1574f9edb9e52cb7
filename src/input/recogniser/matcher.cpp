#include "input/recogniser/matcher.h"

namespace {

constexpr float ReorderPenalty = 1.2F;
constexpr float MovementFloor = 0.04F;
constexpr float NearestSlack = 1.6F;
constexpr float UprightSlack = 2.2F; ///< How many times nearer its best pose may bring a template.

} // namespace

bool Matcher::learn(const std::string &label, std::span<const Vec2> points, Order order,
                    float tiltDegrees)
{
    std::vector paths{unhooked(points, 0), unhookedFigure(points)};
    if (paths[0] == paths[1])
        paths.pop_back();
    Template learnt{label, {}, order};
    for (const Path &path : paths) {
        for (const float tilt : {0.0F, -tiltDegrees, tiltDegrees}) {
            const std::optional<StrokeShape> pose = StrokeShape::of(posed(path, {1, 1}, tilt));
            if (!pose)
                return false;
            learnt.poses.push_back(*pose);
            if (tiltDegrees == 0)
                break;
        }
    }
    m_templates.push_back(std::move(learnt));
    return true;
}

std::optional<Matcher::Match> Matcher::nearest(std::span<const Vec2> points) const
{
    const std::vector<Match> matches = ranking(points, NearestSlack);
    return matches.empty() ? std::optional<Match>() : matches.front();
}

std::vector<Matcher::Match> Matcher::ranking(std::span<const Vec2> points, float slack) const
{
    const std::optional<StrokeShape> stroke = StrokeShape::of(unhookedFigure(points));
    if (!stroke || m_templates.empty())
        return {};

    // Quick sketches narrow the field, first by each template as it was drawn and then by its
    // poses.
    struct Candidate
    {
        const Template *of;
        const StrokeShape *pose;
        float sketch;
    };
    std::vector<Candidate> candidates;
    const auto keepWithin = [&](float factor) {
        const float limit = factor * std::ranges::min(candidates, {}, &Candidate::sketch).sketch;
        std::erase_if(candidates,
                      [=](const Candidate &each) { return each.sketch > limit + 0.01F; });
    };
    candidates.reserve(m_templates.size());
    for (const Template &each : m_templates)
        candidates.push_back({&each, &each.poses[0], stroke->sketchDistance(each.poses[0])});
    keepWithin(UprightSlack * slack);
    for (Candidate &candidate : candidates) {
        for (const StrokeShape &pose : std::span(candidate.of->poses).subspan(1)) {
            if (const float sketch = stroke->sketchDistance(pose); sketch < candidate.sketch)
                candidate = {candidate.of, &pose, sketch};
        }
    }
    keepWithin(slack);

    std::vector<Match> matches;
    for (const auto &[of, pose, sketch] : candidates) {
        const float reordered = stroke->movementDistance(pose->alignedTo(*stroke))
            * (of->order == Order::Any ? 1 : ReorderPenalty);
        const float distance = stroke->pictureDistance(*pose)
            * (MovementFloor + std::min(stroke->movementDistance(*pose), reordered));
        const auto known = std::ranges::find(matches, of->label, &Match::label);
        if (known == matches.end())
            matches.push_back({of->label, distance});
        else
            known->distance = std::min(known->distance, distance);
    }
    std::ranges::sort(matches, {}, &Match::distance);
    return matches;
}
