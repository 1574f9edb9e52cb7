#pragma once

#include "input/recogniser/path.h"
#include "input/recogniser/strokeshape.h"

#include <string>

/// Finds which of its templates a stroke is most like. One example is enough to teach it a symbol.
class Matcher
{
public:
    struct Match
    {
        std::string label;
        float distance = 0; ///< 0 for the same shape.
    };

    enum class Order {
        Preferred, ///< From the other end or another start, a stroke matches a little less well.
        Any,
    };

    /// The template also serves without its hooks, and tilted either way. Returns false, and learns
    /// nothing, if the stroke does not move.
    bool learn(const std::string &label, std::span<const Vec2> points,
               Order order = Order::Preferred, float tiltDegrees = 20);

    /// Nothing if the stroke does not move or there is no template.
    std::optional<Match> nearest(std::span<const Vec2> points) const;

    /// The best match for each label, best first. To save time it skips templates that look over
    /// `slack` times as far off as the nearest.
    std::vector<Match> ranking(std::span<const Vec2> points, float slack = 1e9F) const;

private:
    struct Template
    {
        std::string label;
        std::vector<StrokeShape> poses; ///< The first is as it was drawn.
        Order order;
    };

    std::vector<Template> m_templates;
};
